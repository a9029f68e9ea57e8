// Package static embeds the styles, scripts and icons, and serves them under a
// folder named after their content, so that browsers can keep them for good.
package static

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
)

//go:embed css js third_party/*.js *.svg *.png
var sources embed.FS

// Prefix starts the URL of every file.
const Prefix = "/static/"

// Assets is the files, and the URLs that pages refer to them by.
type Assets struct {
	// Style and Script are the first stylesheet and the script that every page loads.
	Style, Script, Icon, Icon192, Icon512, Preview string

	// folder starts every URL. All files share it, so that scripts can import each other by name.
	folder string
	files  map[string]File
	// imports lists the URLs that each script imports.
	imports map[string][]string
}

// Load minifies, hashes and compresses the files.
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
	a := &Assets{folder: fmt.Sprintf("%s%x/", Prefix, hash.Sum(nil)[:5]), files: map[string]File{}, imports: map[string][]string{}}
	a.Style, a.Script = a.Stylesheet("base"), a.Module("site")
	a.Icon, a.Icon192, a.Icon512, a.Preview = a.folder+"icon.svg", a.folder+"icon-192.png", a.folder+"icon-512.png", a.folder+"preview.png"
	importLine := regexp.MustCompile(`(?m)^import [^"]*"(.+)";$`)
	for name, content := range contents {
		url := a.folder + name
		if a.files[url], err = prepare(name, content); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if path.Dir(name) == "js" {
			for _, match := range importLine.FindAllSubmatch(content, -1) {
				a.imports[url] = append(a.imports[url], path.Join(path.Dir(url), string(match[1])))
			}
		}
	}
	return a, nil
}

// Find returns the file at a URL.
func (a *Assets) Find(url string) (File, bool) {
	file, ok := a.files[url]
	return file, ok
}

// Stylesheet is the URL of a file in css, given without its extension.
func (a *Assets) Stylesheet(name string) string { return a.folder + "css/" + name + ".css" }

// Module is the URL of a file in js, given without its extension.
func (a *Assets) Module(name string) string { return a.folder + "js/" + name + ".js" }

// Imports lists the URLs of all that some modules import, so that a page can fetch them at once.
func (a *Assets) Imports(modules []string) []string {
	var urls []string
	for _, name := range modules {
		urls = append(urls, a.Module(name))
	}
	for i := 0; i < len(urls); i++ {
		for _, url := range a.imports[urls[i]] {
			if !slices.Contains(urls, url) {
				urls = append(urls, url)
			}
		}
	}
	return urls[len(modules):]
}
