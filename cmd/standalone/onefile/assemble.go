package onefile

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"mime"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// document is index.html, on its way to holding all that it names.
type document struct {
	sources
	blocks map[string]string   // the texts of its script and style elements, by id
	hashes map[string][]string // of those that the browser acts on, by tag
}

// marker stands on either side of a block's id, in the place of its text.
const marker = "\x01"

// assemble returns index.html with its scripts, styles and pictures inside it, and page/additions.html at its end.
func assemble(packed, licences, glue string) ([]byte, error) {
	d := &document{sources: sources{glue}, hashes: map[string][]string{}}
	worker, errWorker := d.bundle("worker.js")
	index, errIndex := d.read("index.html")
	additions, errAdditions := d.read("additions.html")
	if err := cmp.Or(errWorker, errIndex, errAdditions); err != nil {
		return nil, err
	}
	d.blocks = map[string]string{"worker-code": worker, "licence-texts": licences, "packed-engine": packed}

	root, err := html.Parse(strings.NewReader(strings.Replace(index, "</body>", additions+"</body>", 1)))
	if err != nil {
		return nil, err
	}
	elements := slices.Collect(root.Descendants())
	for _, node := range elements {
		if err := d.inline(node); err != nil {
			return nil, err
		}
	}
	charset := elements[slices.IndexFunc(elements, func(node *html.Node) bool { return node.DataAtom == atom.Meta })]
	charset.Parent.InsertBefore(d.policy(), charset.NextSibling)
	var outline strings.Builder
	if err := html.Render(&outline, root); err != nil {
		return nil, err
	}
	// A byte order mark outweighs a host that names another encoding.
	return d.fill(strings.Split("\ufeff"+outline.String(), marker))
}

// inline puts into an element the file that it names, or the marker of its block.
func (d *document) inline(node *html.Node) error {
	href, src := attribute(node, "href"), attribute(node, "src")
	switch {
	case node.DataAtom == atom.Script && src == nil:
		mark(node, attribute(node, "id").Val)
	case node.DataAtom == atom.Script:
		name := src.Val
		node.Attr = slices.DeleteFunc(node.Attr, func(a html.Attribute) bool { return a.Key == "src" })
		return d.inlineCode(node, name)
	case node.DataAtom == atom.Link && attribute(node, "rel").Val == "stylesheet":
		node.Data, node.DataAtom, node.Attr = "style", atom.Style, nil
		return d.inlineCode(node, href.Val)
	case node.DataAtom == atom.Link, node.DataAtom == atom.Img:
		address := cmp.Or(href, src)
		data, err := d.read(address.Val)
		address.Val = "data:" + mime.TypeByExtension(path.Ext(address.Val)) + ";base64," + base64.StdEncoding.EncodeToString([]byte(data))
		return err
	case href != nil && href.Val == "./": // which would be the file's folder
		href.Val = "?"
	}
	return nil
}

func (d *document) inlineCode(node *html.Node, name string) error {
	code, err := d.bundle(name)
	sum := sha256.Sum256([]byte(code))
	d.blocks[name] = code
	d.hashes[node.Data] = append(d.hashes[node.Data], "'sha256-"+base64.StdEncoding.EncodeToString(sum[:])+"'")
	node.Attr = append(node.Attr, html.Attribute{Key: "id", Val: name})
	mark(node, name)
	return err
}

func mark(node *html.Node, id string) {
	node.AppendChild(&html.Node{Type: html.TextNode, Data: marker + id + marker})
}

func attribute(node *html.Node, key string) *html.Attribute {
	if i := slices.IndexFunc(node.Attr, func(a html.Attribute) bool { return a.Key == key }); i >= 0 {
		return &node.Attr[i]
	}
	return nil
}

// policy lets the file run its own code, and make no request.
func (d *document) policy() *html.Node {
	policy := fmt.Sprintf("default-src 'none'; script-src %s 'wasm-unsafe-eval'; style-src %s; img-src data:; worker-src blob:; base-uri 'none'; form-action 'none'",
		strings.Join(d.hashes["script"], " "), strings.Join(d.hashes["style"], " "))
	return &html.Node{Type: html.ElementNode, Data: "meta", Attr: []html.Attribute{{Key: "http-equiv", Val: "Content-Security-Policy"}, {Key: "content", Val: policy}}}
}

// changedByHTML finds what a browser would not read back from a block as it was written.
var changedByHTML = regexp.MustCompile(`(?i)[\x00\r]|</script|</style|<!--`)

// fill joins the outline, in which markup and the ids of blocks take turns. The outline is a block too,
// so that the page can join it again to make a copy of itself.
func (d *document) fill(outline []string) ([]byte, error) {
	encoded, _ := json.Marshal(outline) // it is text, and < comes out escaped
	d.blocks["outline"] = string(encoded)
	var file bytes.Buffer
	for i, part := range outline {
		if i%2 == 1 {
			if found := changedByHTML.FindString(d.blocks[part]); found != "" {
				return nil, fmt.Errorf("%s holds %q, which cannot stand inside the page", part, found)
			}
			part = d.blocks[part]
		}
		file.WriteString(part)
	}
	return file.Bytes(), nil
}
