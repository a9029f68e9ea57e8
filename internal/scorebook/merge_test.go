package scorebook_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/scorebook"
)

func uploadOf(book scorebook.Book, file ...scorebook.Entry) scorebook.Upload {
	return scorebook.Upload{Entries: file, Corrections: book.Corrections(file)}
}

// imported accepts the corrections, as the preview does.
func imported(book scorebook.Book, file ...scorebook.Entry) scorebook.Book {
	book, _ = book.Import(uploadOf(book, file...), day)
	return book
}

func joined(book, other scorebook.Book) scorebook.Book {
	book, _ = book.Join(other)
	return book
}

func undone(t *testing.T, book scorebook.Book, number int) scorebook.Book {
	t.Helper()
	book, _, err := book.UndoImport(number)
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func series(date calendar.Date, name bowling.Name, scores ...int) (entries []scorebook.Entry) {
	for _, score := range scores {
		entries = append(entries, total(date, name, score))
	}
	return entries
}

func in(league string, e scorebook.Entry) scorebook.Entry {
	e.Details[scorebook.League] = league
	return e
}

// contents spells what a player can see of each game, in no particular order.
func contents(book scorebook.Book) (games []string) {
	for _, e := range book.Entries() {
		games = append(games, strings.ToLower(fmt.Sprintf("%v %v %v %v %v", e.Date, e.Bowler, e.Score(), e.Balls(), e.Details)))
	}
	return slices.Sorted(slices.Values(games))
}

func TestMergingAddsOnlyWhatIsMissing(t *testing.T) {
	t.Parallel()
	nines, other := entry(t, day, "PJS", strings.Repeat("9-", 10)), entry(t, day, "PJS", strings.Repeat("81", 10))
	for name, c := range map[string]struct {
		held, given []scorebook.Entry
		want        scorebook.Merged
	}{
		"like games count one by one": {[]scorebook.Entry{nines}, []scorebook.Entry{nines, nines}, scorebook.Merged{Added: 1, Known: 1}},
		"a total of a known game":     {[]scorebook.Entry{nines}, series(day, "pjs", 90), scorebook.Merged{Known: 1}},
		"the balls of a known total":  {series(day, "pjs", 90), []scorebook.Entry{nines}, scorebook.Merged{Improved: 1}},
		"a league":                    {[]scorebook.Entry{nines}, []scorebook.Entry{in("Tuesday", total(day, "PJS", 90))}, scorebook.Merged{Improved: 1}},
		"a league in another case":    {[]scorebook.Entry{in("Tuesday", nines)}, []scorebook.Entry{in("tuesday", nines)}, scorebook.Merged{Known: 1}},
		"other balls, the same total": {[]scorebook.Entry{nines}, []scorebook.Entry{other}, scorebook.Merged{Added: 1}},
		"another date":                {[]scorebook.Entry{nines}, series(day+1, "PJS", 90), scorebook.Merged{Added: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			_, byImport := bookOf(c.held...).Import(scorebook.Upload{Entries: c.given}, day)
			if _, byJoin := bookOf(c.held...).Join(bookOf(c.given...)); byImport != c.want || byJoin != c.want {
				t.Errorf("got %+v by import and %+v by joining", byImport, byJoin)
			}
		})
	}
}

func TestASplitAndTwoLeaguesAreKept(t *testing.T) {
	t.Parallel()
	plain, split := entry(t, day, "PJS", strings.Repeat("81 ", 10)), entry(t, day, "PJS", "S"+strings.Repeat("81 ", 10))
	book := joined(bookOf(in("Tuesday", plain)), bookOf(in("Mixed", split)))
	if got := book.Entries(); len(got) != 1 || got[0].Result != split.Result || got[0].Details[scorebook.League] != "Mixed / Tuesday" {
		t.Errorf("got %+v", got)
	}
	if book.Filter(scorebook.Filter{Details: scorebook.Details{"tuesday"}}).Len() != 1 || len(book.Choices().Details[scorebook.League]) != 2 {
		t.Errorf("the game is not under each of its leagues: %q", book.Choices().Details)
	}
}

// someGames has few scores, names and details, so that many games are alike. Unless twins is set, no two in it are.
func someGames(t *testing.T, random *rand.Rand, twins bool) (games []scorebook.Entry) {
	for range 1 + random.IntN(8) {
		date, name := day+calendar.Date(random.IntN(2)), []bowling.Name{"Al", "al", "Bo"}[random.IntN(3)]
		lines := []string{"9-", "8-", "7-", "81"}
		if !twins {
			lines = lines[:3]
		}
		game := entry(t, date, name, strings.Repeat(lines[random.IntN(len(lines))], 10))
		if random.IntN(2) == 0 {
			game = total(date, name, game.Score())
		}
		game.Details[random.IntN(2)] = []string{"", "", "a", "A", "b"}[random.IntN(5)]
		alike := func(e scorebook.Entry) bool {
			return e.Date == date && e.Bowler.Same(name) && e.Score() == game.Score()
		}
		if twins || !slices.ContainsFunc(games, alike) {
			games = append(games, game)
		}
	}
	return games
}

func forSeeds(t *testing.T, check func(random *rand.Rand) error) {
	t.Helper()
	for seed := range uint64(500) {
		if err := check(rand.New(rand.NewPCG(seed, 19))); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func differ(got, want scorebook.Book) error {
	if !slices.Equal(contents(got), contents(want)) {
		return fmt.Errorf("got %q, want %q", contents(got), contents(want))
	}
	return nil
}

func TestMergingLosesNoDetail(t *testing.T) {
	t.Parallel()
	forSeeds(t, func(random *rand.Rand) error {
		a, b := someGames(t, random, true), someGames(t, random, true)
		both := joined(bookOf(a...), bookOf(b...))
		for _, game := range slices.Concat(a, b) {
			holds := func(e scorebook.Entry) bool {
				return e.Score() == game.Score() && (!game.HasBalls() || e.Result == game.Result)
			}
			if !slices.ContainsFunc(both.Of(game.Bowler).Filter(scorebook.Filter{From: game.Date, To: game.Date, Details: game.Details}).Entries(), holds) {
				return fmt.Errorf("%+v is not in %q", game, contents(both))
			}
		}
		return nil
	})
}

func TestMergingTwiceIsMergingOnce(t *testing.T) {
	t.Parallel()
	forSeeds(t, func(random *rand.Rand) error {
		a, b := bookOf(someGames(t, random, true)...), bookOf(someGames(t, random, true)...)
		once, file := joined(a, b), imported(a, b.Entries()...)
		return errors.Join(differ(joined(once, b), once), differ(joined(once, a), once), differ(imported(file, b.Entries()...), file))
	})
}

func TestTheOrderOfMergingDoesNotMatter(t *testing.T) {
	t.Parallel()
	forSeeds(t, func(random *rand.Rand) error {
		a, b, c := bookOf(someGames(t, random, false)...), bookOf(someGames(t, random, false)...), bookOf(someGames(t, random, false)...)
		return differ(joined(joined(a, b), c), joined(c, joined(b, a)))
	})
	// Of a bowler's two equal scores on one day, either may get a detail. The games are the same all the same.
	forSeeds(t, func(random *rand.Rand) error {
		a, b, c := bookOf(someGames(t, random, true)...), bookOf(someGames(t, random, true)...), bookOf(someGames(t, random, true)...)
		bare := func(book scorebook.Book) scorebook.Book {
			entries := slices.Clone(book.Entries())
			for i := range entries {
				entries[i].Details = scorebook.Details{}
			}
			return bookOf(entries...)
		}
		return differ(bare(joined(joined(a, b), c)), bare(joined(c, joined(b, a))))
	})
}

func TestUndoingEveryImportInAnyOrderRestores(t *testing.T) {
	t.Parallel()
	forSeeds(t, func(random *rand.Rand) error {
		start := bookOf(someGames(t, random, true)...)
		book := start
		for range 4 {
			file, before := someGames(t, random, true), book
			// By way of both cookies, as without a locker.
			upload, err := scorebook.DecodeUpload(book.Needed(uploadOf(book, file...)).Encode())
			book, _ = book.Import(upload, day)
			var bookErr error
			book, bookErr = scorebook.DecodeBook(book.Encode())
			if err := errors.Join(err, bookErr, differ(book, imported(before, file...))); err != nil {
				return err
			}
			if last := book.History().LastImport; last > before.History().LastImport && !slices.Equal(undone(t, book, last).Entries(), before.Entries()) {
				return fmt.Errorf("undoing the last import gave %+v, not %+v", undone(t, book, last).Entries(), before.Entries())
			}
		}
		for _, i := range random.Perm(book.History().LastImport) {
			book = undone(t, book, i+1)
		}
		if !slices.Equal(book.Entries(), start.Entries()) {
			return fmt.Errorf("got %+v, want %+v", book.Entries(), start.Entries())
		}
		return nil
	})
}

func TestAnImportIsUndoneOnlyOnce(t *testing.T) {
	t.Parallel()
	book := undone(t, imported(bookOf(total(day, "PJS", 1)), total(day+1, "PJS", 2)).Add(total(day+2, "PJS", 3)), 1)
	if _, _, again := book.UndoImport(1); !slices.Equal(scores(book), []int{1, 3}) || !errors.Is(again, scorebook.ErrNoImport) {
		t.Errorf("got %v, and then %v", scores(book), again)
	}
}

func TestAnyOneScoreIsCorrectedAmongEqualOnes(t *testing.T) {
	t.Parallel()
	for i := range 27 * 3 * 3 {
		was := []int{100 + i%3, 100 + i/3%3, 100 + i/9%3}
		now := slices.Clone(was)
		now[i/27%3] = 100 + (was[i/27%3]-100+1+i/81)%4
		book := imported(scorebook.Book{}, series(day, "Dan", was...)...)
		if _, got := book.Import(uploadOf(book, series(day, "Dan", now...)...), day); got.Corrected != 1 || got.Added != 0 {
			t.Errorf("%v to %v: %+v", was, now, got)
		}
	}
}

func TestWhatAFileCorrects(t *testing.T) {
	t.Parallel()
	ana, ben := series(day, "Ana", 180, 190, 106), series(day, "Ben", 150)
	nines := func(last string) scorebook.Entry { return entry(t, day, "Cy", strings.Repeat("9-", 9)+last) }
	first := slices.Concat(ana, ben, []scorebook.Entry{in("Tusday", nines("9-"))})
	for name, c := range map[string]struct {
		file             []scorebook.Entry
		corrected, added int
	}{
		"a score":                        {series(day, "Ana", 180, 190, 196), 1, 0},
		"to one that the day has":        {series(day, "Ana", 190, 190, 106), 1, 0},
		"the only game of a day":         {slices.Concat(ana, series(day, "Ben", 151)), 1, 0},
		"a score, and a further game":    {series(day, "Ana", 180, 190, 196, 200), 1, 1},
		"a ball":                         {append(slices.Clone(ana), nines("8-")), 1, 0},
		"a date":                         {slices.Concat(series(day-7, "Ana", 180, 190, 106), first[3:]), 3, 0},
		"a name":                         {slices.Concat(series(day, "Anna", 180, 190, 106), first[3:]), 3, 0},
		"a league":                       {slices.Concat(ana, ben, []scorebook.Entry{in("Tuesday", nines("9-"))}), 1, 0},
		"not a second series":            {series(day, "Ana", 150, 190, 170), 0, 2},
		"not a game put in between":      {series(day, "Ana", 180, 170, 190, 106), 0, 1},
		"not the same scores next week":  {series(day+7, "Ana", 180, 190, 106), 0, 3},
		"not balls, by means of a total": {append(slices.Clone(ana), total(day, "Cy", 91)), 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			book := imported(scorebook.Book{}, first...)
			after, got := book.Import(uploadOf(book, c.file...), day)
			if got.Corrected != c.corrected || got.Added != c.added || got.Added+got.Corrected+got.Known != len(c.file) {
				t.Errorf("got %+v, and %q", got, contents(after))
			}
			if !slices.Equal(undone(t, after, 2).Entries(), book.Entries()) {
				t.Errorf("undoing it gave %q", contents(undone(t, after, 2)))
			}
		})
	}
}

func TestAScorePutRightInTheBookStands(t *testing.T) {
	t.Parallel()
	file := series(day, "Ana", 180, 190, 170)
	book := imported(scorebook.Book{}, file...)
	edited := total(day, "Ana", 178)
	edited.ID = 3
	right, err := book.Edit(edited, day)
	for name, got := range map[string]scorebook.Book{"the old file": imported(right, file...), "an old copy": joined(right, book), "into an old copy": joined(book, right)} {
		if err != nil || !slices.Equal(scores(got), []int{180, 190, 178}) {
			t.Errorf("%s: got %v, %v", name, scores(got), err)
		}
	}
}

func TestACardIsMergedWithItsTotalAndGivesItBack(t *testing.T) {
	t.Parallel()
	cardWith := func(id scorebook.CardID, last string) scorebook.Card {
		return scorebook.Card{ID: id, Date: day, Sheet: bowling.Solo("PJS", entry(t, day, "PJS", strings.Repeat("X", 11)+last).Game())}
	}
	book := imported(scorebook.Book{}, in("Tuesday", total(day, "pjs", 300)))
	filed, err := scorebook.DecodeBook(book.Follow(cardWith(1, ""), cardWith(1, "X")).Encode())
	if got := filed.Entries(); err != nil || len(got) != 1 || !got[0].HasBalls() || got[0].Details[0] != "Tuesday" || len(filed.Unfiled(cardWith(1, "X"))) > 0 {
		t.Fatalf("got %+v, %v", got, err)
	}
	if got := filed.Follow(cardWith(1, "X"), cardWith(1, "")); !slices.Equal(got.Entries(), book.Entries()) {
		t.Errorf("after an undo on the sheet: got %+v", got.Entries())
	}
	if got := scores(filed.Follow(cardWith(2, ""), cardWith(2, "X"))); len(got) != 2 || undone(t, filed, 1).Len() != 1 {
		t.Errorf("the next card gave %v, and undoing the import left %d games", got, undone(t, filed, 1).Len())
	}
}

func TestTwoPhonesThatScoredOneGameHaveFiledIt(t *testing.T) {
	t.Parallel()
	sheet := bowling.Solo("PJS", entry(t, day, "PJS", strings.Repeat("X", 12)).Game())
	one, other := scorebook.Card{ID: 1, Date: day, Sheet: sheet}, scorebook.Card{ID: 2, Date: day, Sheet: sheet}
	book := joined(scorebook.Book{}.FileAll(one), scorebook.Book{}.FileAll(other))
	if unfiled := len(book.Unfiled(one)) + len(book.Unfiled(other)); book.Len() != 1 || unfiled > 0 {
		t.Errorf("got %d games, and %d unfiled", book.Len(), unfiled)
	}
}

func TestATypedGameIsChecked(t *testing.T) {
	t.Parallel()
	for want, game := range map[error]scorebook.Entry{
		nil: total(day+1, "Al", 1), scorebook.ErrFutureDate: total(day+2, "Al", 1), scorebook.ErrDate: total(0, "Al", 1),
		bowling.ErrFullName: total(day, "", 1), scorebook.ErrLongDetail: in(strings.Repeat("a", 61), total(day, "Al", 1)),
	} {
		if _, err := (scorebook.Book{}).Enter(day, game); !errors.Is(err, want) {
			t.Errorf("%+v: got %v, want %v", game, err, want)
		}
	}
}

func TestANameIsCorrectedTogetherWithOtherChanges(t *testing.T) {
	t.Parallel()
	weeks := func(name bowling.Name, last ...int) []scorebook.Entry {
		return slices.Concat(series(day-7, name, 180, 190, 106), series(day, name, last...))
	}
	book := imported(scorebook.Book{}, append(weeks("Sue", 150, 160, 170), total(day, "Tom", 111))...)
	for name, c := range map[string]struct {
		file, want []scorebook.Entry
		dropped    int
	}{
		"a score":        {weeks("Susan", 150, 160, 197), weeks("Susan", 150, 160, 197), 1},
		"a missing game": {weeks("Susan", 150, 160), weeks("Susan", 150, 160, 170), 2},
		"someone else":   {series(day, "Kim", 150, 160, 171), append(weeks("Sue", 150, 160, 170), series(day, "Kim", 150, 160, 171)...), 0},
	} {
		upload := uploadOf(book, c.file...)
		after, _ := book.Import(upload, day)
		if want := imported(scorebook.Book{}, append(c.want, total(day, "Tom", 111))...); !slices.Equal(contents(after), contents(want)) || len(book.Try(c.file).Dropped) != c.dropped {
			t.Errorf("%s: got %q, and %d dropped", name, contents(after), len(book.Try(c.file).Dropped))
		}
		if !slices.Equal(undone(t, after, 2).Entries(), book.Entries()) {
			t.Errorf("%s: undoing it gave %q", name, contents(undone(t, after, 2)))
		}
	}
}

func TestANameIsCorrectedOverSeveralImports(t *testing.T) {
	t.Parallel()
	first, second := series(day-7, "Sue", 180, 190, 106), series(day, "Sue", 150, 160, 170)
	file := slices.Concat(series(day-7, "Susan", 180, 190, 106), series(day, "Susan", 150, 161, 170))
	if got := contents(imported(imported(imported(scorebook.Book{}, first...), second...), file...)); !slices.Equal(got, contents(imported(scorebook.Book{}, file...))) {
		t.Errorf("got %q", got)
	}
}

func TestOneNameIsCorrectedToTwo(t *testing.T) {
	t.Parallel()
	weeks := func(first, last bowling.Name) []scorebook.Entry {
		return slices.Concat(series(day-14, first, 101, 102, 103), series(day-7, first, 180, 190, 191), series(day, last, 150, 160, 170))
	}
	file := weeks("Kim A", "Kim B")
	if got := contents(imported(imported(scorebook.Book{}, weeks("Kim", "Kim")...), file...)); !slices.Equal(got, contents(imported(scorebook.Book{}, file...))) {
		t.Errorf("got %q", got)
	}
}
