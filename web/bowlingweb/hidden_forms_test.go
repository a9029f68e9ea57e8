package bowlingweb_test

import (
	"bytes"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"strike/web/internal/sitetest"
)

func TestAProgramThatReadsTheSheetFindsOnlyItsRealForms(t *testing.T) {
	t.Parallel()
	whole, err := goquery.NewDocumentFromReader(bytes.NewReader(sitetest.New(t).Bowl("8", "PJS").Get("/bowling").Body))
	sitetest.Expect(t, "reading the page", err, nil)
	sitetest.Expect(t, "the pin deck's fields", whole.Find("[name=standing]").Length(), 0)
	sitetest.Expect(t, "the undo buttons", whole.Find("[data-action=undo]").Length(), 1)
}
