package main

import (
	"testing"
	"testing/fstest"
)

func TestSoftwareWithoutALicenceIsRefused(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{"NOTICE": {}, "license.go": {}, "inner/LICENSE": {}, "widget.js": {}}
	module := source{files, map[string]bool{".": true, "inner": true}}
	if _, err := module.notices("module"); err == nil {
		t.Error("a module with no licence of its own was accepted")
	}
	if _, err := scriptNotices(files); err == nil {
		t.Error("a script with no licence was accepted")
	}
	files["LICENSE.txt"] = &fstest.MapFile{}
	if found, err := module.notices("module"); err != nil || len(found) != 3 {
		t.Errorf("found %v, %v", found, err)
	}
}
