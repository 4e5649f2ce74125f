package main

// generator keeps a kernel.Generator in registers: eight words each of a, b and c, then the counter.
type generator struct {
	a, b, c                []vector
	counter, one, rotation vector
	words                  []vector // of the latest round: two groups of two vectors
}

func loadGenerator() *generator {
	g := &generator{a: newVectors(4), b: newVectors(4), c: newVectors(4), words: newVectors(4), rotation: newVector()}
	state := number("first")
	loadNext(state, g.a...)
	loadNext(state, g.b...)
	loadNext(state, g.c...)
	emit("MOVD (%v), %v", state, state)
	g.counter = b64.repeat(state)
	emit("MOVD $1, %v", state)
	g.one = b64.repeat(state)
	emit("VMOVQ $0x0403020100070605, $0x0c0b0a09080f0e0d, V%d", g.rotation) // of each word, left by 24 bits
	return g
}

func (g *generator) round() {
	for i, word := range g.words {
		a, b, c := g.a[i], g.b[i], g.c[i]
		b64.add(word, a, g.counter)
		b64.add(word, word, b)
		emit("VUSHR $11, %s, %s", b64.of(b), b64.of(a))
		xor(a, a, b)
		emit("VSHL $3, %s, %s", b64.of(c), b64.of(b))
		b64.add(b, b, c)
		lookUp(c, c, g.rotation)
		b64.add(c, c, word)
	}
	b64.add(g.counter, g.counter, g.one)
}

// run hands group after group to take, until that leaves the flags at "equal".
func (g *generator) run(take func(group []vector)) {
	label("round")
	g.round()
	take(g.words[:2])
	emit("BEQ full")
	take(g.words[2:])
	emit("BNE round")
	label("full")
}

func (g *generator) save() {
	state, counter := number("first"), newScalar()
	storeNext(state, g.a...)
	storeNext(state, g.b...)
	storeNext(state, g.c...)
	b64.lane(counter, g.counter, 0)
	emit("MOVD %v, (%v)", counter, state)
}

// die is the registers with which random words are read as a kernel.Die.
type die struct {
	width, source         width // of the dice, and of the random lanes that they come from
	sides, faces, carries vector
	reject, lowest        scalar
	lows                  []vector // for each vector of a group, the low halves of its products with the faces
	work                  []vector
}

func newDie(w width, sides, reject scalar) *die {
	d := &die{width: w, source: max(w, b16), reject: reject, lowest: newScalar(), lows: newVectors(2), work: newVectors(4)}
	if w == b8 {
		emit("MOVD $256, %v", d.lowest)
		emit("SUB %v, %v", sides, d.lowest)
		d.sides, d.carries = b16.repeat(sides), b16.repeat(d.lowest)
		emit("MUL %v, %v", sides, sides)
	}
	d.faces = d.source.repeat(sides)
	return d
}

// read turns a group into dice, in place.
func (d *die) read(group []vector) {
	x, y, w := d.work[0], d.work[1], d.source
	digit := d.work[2:]
	for i, random := range group {
		w.mulLong(x, y, random, d.faces)
		w.do("VUZP1", d.lows[i], x, y)
		if d.width != b8 {
			w.do("VUZP2", random, x, y)
			continue
		}
		w.mulLong(digit[0], digit[1], random, d.sides)
		w.do("VUZP2", digit[0], digit[0], digit[1])
		w.do("VUZP2", random, x, y)
		w.mulAdd(random, digit[0], d.carries) // which moves the first digit to the high byte
	}
}

// judge leaves the flags at "higher or same" if the group of the lows is fair.
func (d *die) judge() {
	d.source.do("VUMIN", d.lows[0], d.lows[0], d.lows[1])
	d.source.least(d.lows[0])
	d.source.lane(d.lowest, d.lows[0], 0)
	emit("CMP %v, %v", d.reject, d.lowest)
}

// drawInto stores every group, once use has changed it, and moves on only past those that are fair.
func (d *die) drawInto(use func(at scalar, group []vector)) {
	at, end, next, g := base("dst"), size("dst"), newScalar(), loadGenerator()
	emit("ADD %v, %v", at, end)
	g.run(func(group []vector) {
		d.read(group)
		use(at, group)
		store(at, group...)
		emit("ADD $32, %v, %v", at, next)
		d.judge()
		emit("CSEL HS, %v, %v, %v", next, at, at)
		emit("CMP %v, %v", end, at)
	})
	g.save()
}

func asTheyAre(scalar, []vector) {}

func (w width) draw() {
	w.function("draw", func() { newDie(w, number("sides"), number("reject")).drawInto(asTheyAre) })
}

// drawEach jumps over an unfair group, as the next sides could otherwise not be loaded until this one was judged.
func drawEach() {
	function("drawEach", func() {
		at, end, sidesAt, rejectsAt, fair, g := base("dst"), size("dst"), base("sides"), base("rejects"), newScalar(), loadGenerator()
		sides, rejects, x, y, low := newVectors(2), newVectors(2), newVector(), newVector(), newVector()
		emit("ADD %v, %v", at, end)
		g.run(func(group []vector) {
			load(sidesAt, sides...)
			load(rejectsAt, rejects...)
			for i, random := range group {
				b16.mulLong(x, y, random, sides[i])
				b16.do("VUZP1", low, x, y)
				b16.do("VUZP2", random, x, y)
				b16.atLeast(rejects[i], low, rejects[i])
			}
			and(low, rejects[0], rejects[1])
			b16.least(low)
			b16.lane(fair, low, 0)
			emit("CBZ %v, 4(PC)", fair)
			storeNext(at, group...)
			emit("ADD $32, %v", sidesAt)
			emit("ADD $32, %v", rejectsAt)
			emit("CMP %v, %v", end, at)
		})
		g.save()
	})
}
