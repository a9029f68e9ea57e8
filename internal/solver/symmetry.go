package solver

import (
	"math/bits"
	"slices"
)

// relabeling reorders places and renames digits. Verdicts do not change when
// secret and guess are relabeled alike.
type relabeling struct {
	source [4]uint8  // by place: the place that its digit comes from
	rename [16]uint8 // by digit: its new name, if it is in named
	named  uint16    // the digits that have a new name
	taken  uint16    // the names in use, and those the variant does not allow
}

// relabelings lists one relabeling for each order of places, with no digit named yet.
func (s *space) relabelings() []relabeling {
	blank := relabeling{source: [4]uint8{0, 1, 2, 3}, named: 1 << noDigit, taken: 1<<noDigit | uint16(s.variant.Lowest())}
	blank.rename[noDigit] = noDigit
	all := []relabeling{blank}
	for place := 1; place < s.variant.Length(); place++ {
		for _, r := range slices.Clone(all) {
			for other := range place {
				swapped := r
				swapped.source[place], swapped.source[other] = r.source[other], r.source[place]
				all = append(all, swapped)
			}
		}
	}
	return all
}

// keepMapping extends each relabeling so that it turns from into to, and
// leaves out those that cannot.
func keepMapping(relabelings []relabeling, from, to digits) []relabeling {
	var kept []relabeling
	for _, r := range relabelings {
		if r.extend(from, to) {
			kept = append(kept, r)
		}
	}
	return kept
}

func (r *relabeling) extend(from, to digits) bool {
	for place, name := range to {
		digit := from[r.source[place]]
		switch {
		case r.named>>digit&1 == 0 && r.taken>>name&1 == 0:
			r.rename[digit] = name
			r.named, r.taken = r.named|1<<digit, r.taken|1<<name
		case r.named>>digit&1 == 0 || r.rename[digit] != name:
			return false
		}
	}
	return true
}

// apply relabels a code. Digits without a name get the lowest free ones.
func (r *relabeling) apply(code digits) (relabeled digits) {
	taken := r.taken
	for place, source := range r.source {
		digit := code[source]
		name := r.rename[digit]
		if r.named>>digit&1 == 0 {
			name = uint8(bits.TrailingZeros16(^taken))
			taken |= 1 << name
		}
		relabeled[place] = name
	}
	return relabeled
}

// symmetry is the relabelings that leave every guess so far as it is. Guesses
// that they turn into each other are equally good, so a search tries only one.
type symmetry []relabeling

func (s symmetry) after(guess digits) symmetry { return keepMapping(s, guess, guess) }

// leads reports whether guess is the lowest of the guesses equivalent to it.
func (s symmetry) leads(guess digits) bool {
	for i := range s {
		if compareDigits(s[i].apply(guess), guess) < 0 {
			return false
		}
	}
	return true
}
