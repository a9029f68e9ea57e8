package keep

import (
	"context"

	"strike/internal/record"
	"strike/internal/scorebook"
	"strike/internal/store"
)

// Copy merges one locker's games and statistics into another, and says what that added. Doing so twice adds nothing.
func (k Keeper) Copy(ctx context.Context, from, to store.Locker) (games scorebook.Merged, baseball int, _ error) {
	source, err := k.store.ReadBook(ctx, from.Book)
	if err != nil {
		return games, 0, err
	}
	err = k.store.UpdateBook(ctx, to.Book, nil, func(book scorebook.Book) (scorebook.Book, error) {
		book, games = book.Join(source)
		return book, nil
	})
	if err == nil {
		_, baseball, err = k.mergeRecord(ctx, to.Book, nil, from.Record)
	}
	return games, baseball, err
}

func (k Keeper) mergeRecord(ctx context.Context, locker store.BookID, once store.Once, other record.Record) (merged record.Record, added int, err error) {
	merged, err = k.store.UpdateRecord(ctx, locker, once, func(kept record.Record) record.Record {
		both := kept.Merge(other)
		added = both.Played() - kept.Played()
		return both
	})
	return merged, added, err
}
