// Command gen computes the solver's strategies.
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
	into := flag.String("into", ".", "`folder` to write the strategies to")
	flag.Parse()
	for variant := range baseball.Variant(baseball.VariantCount) {
		began := time.Now()
		strategy, total, err := solver.ComputeStrategy(context.Background(), variant)
		if err == nil {
			err = os.WriteFile(filepath.Join(*into, solver.StrategyName(variant)), []byte(strategy), 0o644) //nolint:gosec // Source files are public.
		}
		if err != nil {
			log.Fatal(err)
		}
		log.Printf("%s: %d guesses in all, found in %s", variant, total, time.Since(began).Round(time.Millisecond))
	}
}
