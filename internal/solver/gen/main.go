// Command gen computes the solver's opening books.
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"path/filepath"
	"time"

	"strike/internal/baseball"
	"strike/internal/solver"
)

func main() {
	into := flag.String("into", ".", "`folder` to write the books to")
	flag.Parse()
	for variant := range baseball.Variant(baseball.VariantCount) {
		began := time.Now()
		book, total, err := solver.ComputeBook(context.Background(), variant)
		if err == nil {
			err = os.WriteFile(filepath.Join(*into, solver.BookName(variant)), []byte(book), 0o644) //nolint:gosec // Source files are public.
		}
		if err != nil {
			log.Fatal(err)
		}
		log.Printf("%s: %d guesses in all, found in %s", variant, total, time.Since(began).Round(time.Millisecond))
	}
}
