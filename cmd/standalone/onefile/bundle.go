package onefile

import (
	"embed"
	"errors"
	"path"
	"strconv"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/web"
	"github.com/oddsmith/oddsmith/cmd/standalone/pack"
)

//go:embed page
var own embed.FS

// sources are the files of the page. Those of the folder page take the place of the server's, as engine.js does.
type sources struct {
	glue string // Go's wasm_exec.js
}

func (s sources) read(name string) (string, error) {
	switch name {
	case "wasm_exec.js":
		return s.glue, nil
	case "unpack.js":
		return pack.Unpacker, nil
	}
	data, err := own.ReadFile(path.Join("page", name))
	if err != nil {
		data, err = web.File(name)
	}
	return string(data), err
}

var loaders = map[string]esbuild.Loader{".js": esbuild.LoaderJS, ".css": esbuild.LoaderCSS, ".json": esbuild.LoaderJSON}

// bundle joins a script or a stylesheet with all that it imports.
func (s sources) bundle(entry string) (string, error) {
	const namespace = "page"
	plugin := func(build esbuild.PluginBuild) {
		build.OnResolve(esbuild.OnResolveOptions{Filter: ".*"}, func(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
			if strings.HasPrefix(args.Path, "data:") {
				return esbuild.OnResolveResult{Path: args.Path, External: true}, nil
			}
			return esbuild.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: namespace}, nil
		})
		build.OnLoad(esbuild.OnLoadOptions{Filter: ".*"}, func(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
			text, err := s.read(args.Path)
			loader, ok := loaders[path.Ext(args.Path)]
			if !ok {
				loader = esbuild.LoaderDataURL
			}
			return esbuild.OnLoadResult{Contents: &text, Loader: loader}, err
		})
	}
	isScript := path.Ext(entry) == ".js"
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{entry}, Bundle: true, Format: esbuild.FormatESModule, Plugins: []esbuild.Plugin{{Name: namespace, Setup: plugin}},
		MinifyWhitespace: true, MinifyIdentifiers: isScript,
		Define: map[string]string{"MAX_BODY_BYTES": strconv.Itoa(web.MaxBodyBytes), "MAX_WORKING": strconv.Itoa(web.MaxWorking)},
	})
	if len(result.Errors) > 0 {
		return "", errors.New(strings.Join(esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{}), ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}
