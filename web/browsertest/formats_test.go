package browsertest

import (
	"os"
	"testing"
)

// The sample is never rewritten: every later release has to open it.
func TestBrowserStorageOfVersion1(t *testing.T) {
	sample, err := os.ReadFile("testdata/storage-1.json")
	if err != nil {
		t.Fatal(err)
	}
	b := afterOneVisit(t, "en")
	b.stop()
	b.read(`void Object.assign(localStorage, ` + string(sample) + `)`)
	b.open("/baseball")
	b.fill("#guess", "425\r")
	b.await(data("guess")+"+' '+"+data("state"), "456 425 won")
	b.open("/bowling")
	b.await(words("[data-result]"), "PJS finishes with 184.")
	b.open("/bowling/scorebook")
	b.resume(t)
	b.await(data("entry")+"+' '+"+waiting, "184 0")
}
