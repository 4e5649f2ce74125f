package yamldoc

import "fmt"

// Nest puts the value at a path one level down, under a key, with the comments that stand in it.
func (d *Document) Nest(path Path, key string) error {
	old := d.top.At(path)
	if old == nil || len(path) == 0 {
		return fmt.Errorf("there is no %s to put under %q", path, key)
	}
	nested := &Node{Kind: Mapping}
	nested.Append(Text(key), old)
	want, err := d.top.with(path, 0, nested)
	if err != nil {
		return err
	}
	s, depth := d.root.reach(path)
	switch heading := keyText(key, 0) + ":"; {
	case depth < len(path), !s.isBlock() && s.end <= d.lineEnd(s.start): // one line holds no comment within it
		return d.write(path, nested)
	case !s.isBlock():
		return d.change(path, want, []splice{insert(s.start, "{"+heading+" "), insert(s.end, "}")})
	default:
		const step = "  "
		first := s.entries[0].start
		splices := []splice{insert(first, heading+d.writer().newLine(d.indentAt(first))+step)}
		for line := d.nextLine(first); line < s.end; line = d.nextLine(line) {
			if d.lineEnd(line) > line {
				splices = append(splices, insert(line, step))
			}
		}
		return d.change(path, want, splices)
	}
}
