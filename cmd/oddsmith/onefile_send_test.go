package main

import (
	"bytes"
	"testing"
)

// dropFile is a script that drops a file on the page, given its name and its text.
const dropFile = `((name, text) => {
	const dataTransfer = new DataTransfer();
	dataTransfer.items.add(new File([text], name));
	document.body.dispatchEvent(Object.assign(new Event('drop', {bubbles: true}), {dataTransfer}));
})`

// sendsItsFiles saves a copy with a ruleset, a party and a scene, and opens it beside other files of the same names.
func sendsItsFiles(w window, t *testing.T, address string) {
	const markup = `</script><script>document.title = 'broken'</script>`
	drop := func(name, text string) {
		w.do("%s(%q, %q)", dropFile, name, text)
		w.until("$('#chips-file :checked')?.parentNode.textContent === %q", name)
	}
	shows := func(text string) { w.until("$('#answers').textContent.includes(%q) && !$('.failed')", text) }

	w.open(address)
	drop("ours.yaml", "name: "+markup+"\ndice: d8\nskills: {climb: {}}\n")
	drop("crew.yaml", "characters: [{name: Mira, level: 1, skills: {climb: 1}}]\n")
	drop("wall.yaml", "rules: ours.yaml\nparty: crew.yaml\nobstacles: {wall: {skill: climb, dc: 7}}\n")
	shows("37.5%") // a 6, 7 or 8
	copied := w.saves("#save-copy")
	if bytes.Contains(copied, []byte(markup)) {
		t.Error("the copy holds a name as markup")
	}

	drop("ours.yaml", "dice: d6\nskills: {climb: {}}\n")
	own := valueIn[string](w, "localStorage['oddsmith.drafts']")
	w.open(onDisk(t, copied))
	shows("37.5%")
	shows(markup)
	drop("ours.yaml", "dice: d10\n")
	w.until("$('#sent').textContent.includes('with your changes')")

	w.open(address)
	if now := valueIn[string](w, "localStorage['oddsmith.drafts']"); now != own {
		t.Errorf("the reader's files were\n%s\nand are now\n%s", own, now)
	}
	w.do("localStorage.clear()")
}
