// Package static embeds the styles, scripts and icons, and serves them under a
// folder named after their content, so that browsers can keep them for good.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

// Each file at the top of css and js is built, with all that it imports, into one small file.
//go:generate go run github.com/evanw/esbuild/cmd/esbuild@v0.28.2 css/*.css js/*.js --bundle --minify --format=esm --target=safari15 --alias:htmx=../third_party/htmx.js --external:*/htmx.js --outdir=built --log-level=warning

//go:embed built third_party/*.js *.svg *.png
var sources embed.FS

// Prefix starts the URL of every file.
const Prefix = "/static/"

const hashBytes = 5

// Assets is the files, and the URLs that pages refer to them by.
type Assets struct {
	// Style and Script are those that every page loads.
	Style, Script, Icon, Icon192, Icon512, Preview string

	// folder starts every URL. All files share it, so that scripts can import each other by name.
	folder string
	files  map[string]func() File
}

// Load hashes the files. Each is compressed when it is first asked for.
func Load() (*Assets, error) {
	contents, hash := map[string][]byte{}, sha256.New()
	err := fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		contents[name], err = sources.ReadFile(name)
		hash.Write(append([]byte(name), contents[name]...))
		return err
	})
	if err != nil {
		return nil, err
	}
	a := &Assets{folder: fmt.Sprintf("%s%x/", Prefix, hash.Sum(nil)[:hashBytes]), files: map[string]func() File{}}
	a.Style, a.Script = a.Stylesheet("site"), a.Module("site")
	a.Icon, a.Icon192, a.Icon512, a.Preview = a.folder+"icon.svg", a.folder+"icon-192.png", a.folder+"icon-512.png", a.folder+"preview.png"
	for name, content := range contents {
		a.files[a.folder+strings.TrimPrefix(name, "built/")] = sync.OnceValue(func() File { return prepare(name, content) })
	}
	return a, nil
}

// Find returns the file at a URL.
func (a *Assets) Find(url string) (File, bool) {
	file, found := a.files[url]
	if !found {
		return File{}, false
	}
	return file(), true
}

// FindNamesake returns the file that has the name of one in another release's folder.
func (a *Assets) FindNamesake(url string) (File, bool) {
	hash, name, _ := strings.Cut(strings.TrimPrefix(url, Prefix), "/")
	if sum, err := hex.DecodeString(hash); err != nil || len(sum) != hashBytes {
		return File{}, false
	}
	return a.Find(a.folder + name)
}

// Folder starts the URL of each of this release's files.
func (a *Assets) Folder() string { return a.folder }

// Stylesheet is the URL of a file in css, given without its extension.
func (a *Assets) Stylesheet(name string) string { return a.folder + "css/" + name + ".css" }

// Module is the URL of a file in js, given without its extension.
func (a *Assets) Module(name string) string { return a.folder + "js/" + name + ".js" }

// HTMX is the URL of the library that the games' scripts import.
func (a *Assets) HTMX() string { return a.folder + "third_party/htmx.js" }
