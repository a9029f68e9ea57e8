// Command baseline is bare Echo, which the benchmarks compare Strike with. It
// reads a form and answers with the bytes of a file.
package main

import (
	"flag"
	"log"
	"net/http"
	"os"

	"github.com/labstack/echo/v4"
)

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "`address` to listen on")
	file := flag.String("answer", "", "`file` to answer with")
	flag.Parse()
	answer, err := os.ReadFile(*file)
	if err != nil {
		log.Fatal(err)
	}
	e := echo.New()
	e.GET("/healthz", func(c echo.Context) error { return c.NoContent(http.StatusOK) })
	e.POST("/*", func(c echo.Context) error {
		if _, err := c.FormParams(); err != nil {
			return err
		}
		return c.HTMLBlob(http.StatusOK, answer)
	})
	log.Fatal(e.Start(*addr))
}
