package keep

import (
	"context"
	"fmt"

	"strike/internal/record"
	"strike/internal/scorebook"
	"strike/internal/store"
)

// Copy merges one locker's games and statistics into another. Doing so twice adds nothing.
func (k Keeper) Copy(ctx context.Context, from, to store.Locker) error {
	source, err := k.store.ReadBook(ctx, from.Book, store.Part{})
	if err != nil {
		return err
	}
	err = k.store.UpdateBook(ctx, to.Book, store.Part{}, nil, func(book scorebook.Book) (scorebook.Book, error) {
		return book.Merge(source.Entries()), nil
	})
	if err != nil {
		return err
	}
	_, err = k.store.UpdateRecord(ctx, to.Book, once(fmt.Sprint("locker ", from.Book), from.Record.Encode()),
		func(kept record.Record) record.Record { return kept.Merge(from.Record) })
	return ignoreRepeat(err)
}
