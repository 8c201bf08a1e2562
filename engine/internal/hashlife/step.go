package hashlife

// baseLevel is the level of a node whose quadrants are leaves.
const baseLevel = 6

// pollEvery is how many results are computed between two calls of poll.
const pollEvery = 512

// full returns the middle of n after 2^(level-2) generations.
func (u *Universe) full(n id, level int) id {
	if result := u.nodes[n].full; result != unknown {
		return result
	}
	return u.computeFull(n, level)
}

func (u *Universe) computeFull(n id, level int) (result id) {
	u.tick()
	if level == baseLevel {
		result = u.base(n, 1<<(baseLevel-2))
	} else {
		var parts [9]id
		level--
		u.nine(n, &parts)
		for i, part := range &parts {
			parts[i] = u.full(part, level)
		}
		nw, ne, sw, se := u.four(&parts)
		result = u.join(u.full(nw, level), u.full(ne, level), u.full(sw, level), u.full(se, level))
	}
	u.nodes[n].full = result
	return result
}

// advance returns the middle of n after 0 to 2^(level-2) generations.
//
// Each level hands the next either a full step or the generations that remain,
// so within one call all nodes of a level are asked for the same partial step.
// One place for it in each node is enough.
func (u *Universe) advance(n id, level int, generations uint64) (result id) {
	switch {
	case n == 0:
		return 0
	case generations == 0:
		return u.middle(n, level)
	case generations>>(level-2) != 0:
		return u.full(n, level)
	case generations == u.nodes[n].partialAt:
		return u.nodes[n].partial
	}
	u.tick()
	if level == baseLevel {
		result = u.base(n, int(generations))
	} else {
		var parts [9]id
		level--
		second := generations
		if generations>>(level-2) != 0 {
			second = 1 << (level - 2)
		}
		u.nine(n, &parts)
		for i, part := range &parts {
			parts[i] = u.advance(part, level, generations-second)
		}
		nw, ne, sw, se := u.four(&parts)
		result = u.join(u.advance(nw, level, second), u.advance(ne, level, second), u.advance(sw, level, second), u.advance(se, level, second))
	}
	u.nodes[n].partial, u.nodes[n].partialAt = result, generations
	return result
}

// nine cuts n into 3×3 overlapping squares of half its width.
func (u *Universe) nine(n id, parts *[9]id) {
	q := &u.nodes[n].quadrants
	nw, ne, sw, se := &u.nodes[q[0]].quadrants, &u.nodes[q[1]].quadrants, &u.nodes[q[2]].quadrants, &u.nodes[q[3]].quadrants
	parts[0], parts[2], parts[6], parts[8] = q[0], q[1], q[2], q[3]
	parts[1] = u.join(nw[1], ne[0], nw[3], ne[2])
	parts[3] = u.join(nw[2], nw[3], sw[0], sw[1])
	parts[4] = u.join(nw[3], ne[2], sw[1], se[0])
	parts[5] = u.join(ne[2], ne[3], se[0], se[1])
	parts[7] = u.join(sw[1], se[0], sw[3], se[2])
}

// four joins 3×3 squares into 2×2 overlapping ones.
func (u *Universe) four(p *[9]id) (nw, ne, sw, se id) {
	return u.join(p[0], p[1], p[3], p[4]), u.join(p[1], p[2], p[4], p[5]), u.join(p[3], p[4], p[6], p[7]), u.join(p[4], p[5], p[7], p[8])
}

// middle returns the middle of n as it is now.
func (u *Universe) middle(n id, level int) id {
	if level == baseLevel {
		return u.base(n, 0)
	}
	q := &u.nodes[n].quadrants
	return u.join(u.nodes[q[0]].quadrants[3], u.nodes[q[1]].quadrants[2], u.nodes[q[2]].quadrants[1], u.nodes[q[3]].quadrants[0])
}

// base runs a node of leaves through the kernel.
func (u *Universe) base(n id, generations int) id {
	u.fillBlock(n)
	if generations > 0 {
		u.stepper.Step(u.block, generations)
	}
	u.stepper.MiddleLeaf(u.block, u.cells)
	return u.leaf(u.cells)
}

func (u *Universe) fillBlock(n id) {
	q := &u.nodes[n].quadrants
	u.stepper.JoinLeaves(u.block, &u.leaves[q[0]&^leafBit], &u.leaves[q[1]&^leafBit], &u.leaves[q[2]&^leafBit], &u.leaves[q[3]&^leafBit])
}

func (u *Universe) tick() {
	if u.ticks++; u.ticks%pollEvery == 0 {
		u.check()
	}
}
