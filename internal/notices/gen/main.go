// Command gen gathers the licences of everything that is built into Strike.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying)([-._]|$)`)
	noticeName  = regexp.MustCompile(`(?i)^(notices?|patents|copyright)([-._]|$)`)
)

// A source is something built in, with the folders in it that hold linked code or lead to it.
type source struct {
	files   fs.FS
	folders map[string]bool
}

// A notice is the text of one file.
type notice struct{ heading, text string }

func main() {
	root := flag.String("root", ".", "the `folder` that holds go.mod")
	into := flag.String("into", "NOTICES.txt", "the `file` to write")
	flag.Parse()
	if err := run(context.Background(), *root, *into); err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, root, into string) error {
	sources, err := linkedModules(ctx, root)
	if err != nil {
		return err
	}
	goRoot, err := goCommand(ctx, root, nil, "env", "GOROOT")
	if err != nil {
		return err
	}
	sources["Go"] = source{os.DirFS(string(bytes.TrimSpace(goRoot))), map[string]bool{".": true}}

	var notices []notice
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		found, err := sources[name].notices(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		notices = append(notices, found...)
	}
	scripts, err := scriptNotices(os.DirFS(filepath.Join(root, "static", "third_party")))
	if err != nil {
		return fmt.Errorf("static/third_party: %w", err)
	}
	return os.WriteFile(into, format(append(notices, scripts...)), 0o644) //nolint:gosec // A source file is for all to read.
}

func goCommand(ctx context.Context, root string, env []string, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, "go", args...) //nolint:gosec // The arguments are constants.
	command.Dir, command.Env, command.Stderr = root, append(os.Environ(), env...), os.Stderr
	return command.Output()
}

// linkedModules covers the platforms that .ci/release builds.
func linkedModules(ctx context.Context, root string) (map[string]source, error) {
	modules := map[string]source{}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
			list, err := goCommand(ctx, root, env, "list", "-deps", "-json=ImportPath,Module", "./cmd/strike")
			if err != nil {
				return nil, fmt.Errorf("listing %s/%s: %w", system, arch, err)
			}
			if err := addPackages(modules, list); err != nil {
				return nil, err
			}
		}
	}
	return modules, nil
}

func addPackages(modules map[string]source, list []byte) error {
	for decoder := json.NewDecoder(bytes.NewReader(list)); decoder.More(); {
		var linked struct {
			ImportPath string
			Module     *struct {
				Path, Dir string
				Main      bool
			}
		}
		if err := decoder.Decode(&linked); err != nil {
			return err
		}
		module := linked.Module
		if module == nil || module.Main {
			continue
		}
		if _, known := modules[module.Path]; !known {
			modules[module.Path] = source{os.DirFS(module.Dir), map[string]bool{".": true}}
		}
		// Code that a module took from elsewhere has its own licence beside it.
		for folder := path.Clean("." + strings.TrimPrefix(linked.ImportPath, module.Path)); folder != "."; folder = path.Dir(folder) {
			modules[module.Path].folders[folder] = true
		}
	}
	return nil
}

func (s source) notices(name string) (notices []notice, err error) {
	licensed := false
	for _, folder := range slices.Sorted(maps.Keys(s.folders)) {
		entries, err := fs.ReadDir(s.files, folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			file, isLicence := path.Join(folder, entry.Name()), licenceName.MatchString(entry.Name())
			if entry.IsDir() || path.Ext(file) == ".go" || !isLicence && !noticeName.MatchString(entry.Name()) {
				continue
			}
			text, err := fs.ReadFile(s.files, file)
			if err != nil {
				return nil, err
			}
			licensed = licensed || isLicence && folder == "."
			notices = append(notices, notice{name + ": " + file, string(text)})
		}
	}
	if !licensed {
		return nil, fmt.Errorf("no licence: %w", fs.ErrNotExist)
	}
	return notices, nil
}

// scriptNotices reads NAME-VERSION.LICENSE for each NAME.js.
func scriptNotices(files fs.FS) (notices []notice, err error) {
	scripts, err := fs.Glob(files, "*.js")
	if err != nil {
		return nil, err
	}
	for _, script := range scripts {
		licences, err := fs.Glob(files, strings.TrimSuffix(script, ".js")+"-*.LICENSE")
		if err != nil || len(licences) != 1 {
			return nil, fmt.Errorf("%s needs one licence, and has %d", script, len(licences))
		}
		text, err := fs.ReadFile(files, licences[0])
		if err != nil {
			return nil, err
		}
		notices = append(notices, notice{strings.TrimSuffix(licences[0], ".LICENSE") + ": LICENSE", string(text)})
	}
	return notices, nil
}

// format gives each text once, under the headings of all the files that hold it.
func format(notices []notice) []byte {
	var texts []string
	headings := map[string][]string{}
	for _, n := range notices {
		text := strings.Trim(strings.ReplaceAll(n.text, "\r\n", "\n"), "\n")
		if headings[text] == nil {
			texts = append(texts, text)
		}
		headings[text] = append(headings[text], n.heading)
	}
	rule := strings.Repeat("=", 80)
	out := []byte("Strike includes the software below, under these licences and notices.\n")
	for _, text := range texts {
		out = fmt.Appendf(out, "\n%s\n%s\n%s\n\n%s\n", rule, strings.Join(headings[text], "\n"), rule, text)
	}
	return out
}
