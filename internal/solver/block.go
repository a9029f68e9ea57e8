package solver

import (
	"math/bits"
	"slices"
)

// block holds up to 64 codes sideways, one to a bit, so that a few word
// operations compare a code with all of them.
type block struct {
	at      [4][16]uint64 // by place and digit: the codes with that digit there
	has     [16]uint64    // by digit: the codes with that digit anywhere
	present uint64
}

func (s *space) appendBlocks(blocks []block, set []rank) []block {
	for chunk := range slices.Chunk(set, 64) {
		var b block
		for i, code := range chunk {
			for place, digit := range s.digits[code][:s.variant.Length()] {
				b.at[place][digit] |= 1 << i
				b.has[digit] |= 1 << i
			}
			b.present |= 1 << i
		}
		blocks = append(blocks, b)
	}
	return blocks
}

// judge sets, in each class, the bits of the codes that give d that verdict.
func (b *block) judge(d digits, classes *[classCount]uint64) {
	w, x, y, z := d[0]&15, d[1]&15, d[2]&15, d[3]&15
	ones, twos, shared4 := add4(b.has[w], b.has[x], b.has[y], b.has[z])
	shared1, shared2, shared3 := ones&^twos, twos&^ones, ones&twos
	classes[0] |= b.present &^ (ones | twos | shared4)

	ones, twos, strikes4 := add4(b.at[0][w], b.at[1][x], b.at[2][y], b.at[3][z])
	strikes0, strikes1, strikes2 := ^(ones | twos | strikes4), ones&^twos, twos&^ones
	classes[1] |= strikes0 & shared1
	classes[2] |= strikes0 & shared2
	classes[3] |= strikes0 & shared3
	classes[4] |= strikes0 & shared4
	classes[5] |= strikes1 & shared1
	classes[6] |= strikes1 & shared2
	classes[7] |= strikes1 & shared3
	classes[8] |= strikes1 & shared4
	classes[9] |= strikes2 & shared2
	classes[10] |= strikes2 & shared3
	classes[11] |= strikes2 & shared4
	classes[12] |= ones & twos
	classes[13] |= strikes4
}

// add4 adds four words bit by bit, and returns the binary digits of the sums.
func add4(a, b, c, d uint64) (ones, twos, fours uint64) {
	ab, cd := a&b, c&d
	return a ^ b ^ c ^ d, ab ^ cd ^ ((a ^ b) & (c ^ d)), ab & cd
}

// partSizes counts the secrets in blocks that give the guess each verdict,
// apart from the winning one.
func (s *space) partSizes(blocks []block, guess rank) (sizes [classCount]int) {
	for i := range blocks {
		var classes [classCount]uint64
		blocks[i].judge(s.digits[guess], &classes)
		for class, members := range &classes {
			sizes[class] += bits.OnesCount64(members)
		}
	}
	sizes[s.winning] = 0
	return sizes
}

// spreads holds the spreads of the 64 guesses in a block, in binary, lowest
// digit first. The spread of a guess over a set is the number of different
// verdicts it can get, plus one if it can win.
type spreads [4]uint64

// appendSpreads measures the spread of every guess over a set, and returns the widest.
func (s *space) appendSpreads(all []spreads, set []rank) (_ []spreads, widest int) {
	for i := range s.blocks {
		var classes [classCount]uint64
		for _, secret := range set {
			s.blocks[i].judge(s.digits[secret], &classes)
		}
		ones, twos, fours, eights := classes[s.winning], uint64(0), uint64(0), uint64(0)
		for pairs := classes[:]; len(pairs) >= 2; pairs = pairs[2:] {
			a, b := pairs[0], pairs[1]
			carry := a&b | (a^b)&ones
			ones ^= a ^ b
			eights |= fours & twos & carry
			fours ^= twos & carry
			twos ^= carry
		}
		counted := spreads{ones, twos, fours, eights}
		all, widest = append(all, counted), max(widest, counted.widest())
	}
	return all, widest
}

func (s spreads) widest() int {
	spread, leaders := 0, ^uint64(0)
	for digit := len(s) - 1; digit >= 0; digit-- {
		if leaders&s[digit] != 0 {
			spread, leaders = spread|1<<digit, leaders&s[digit]
		}
	}
	return spread
}

// exactly returns the guesses that have the given spread.
func (s spreads) exactly(spread int) uint64 {
	guesses := ^uint64(0)
	for digit, set := range s {
		if spread>>digit&1 == 0 {
			set = ^set
		}
		guesses &= set
	}
	return guesses
}
