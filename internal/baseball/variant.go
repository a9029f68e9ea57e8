// Package baseball holds the rules of number baseball. Its values are
// immutable: a move returns the new game or an error.
package baseball

// Variant is a choice of how many digits a code has, and from which range.
type Variant uint8

// The variants. Their numbers are part of the stored formats.
const (
	ThreeOfNine Variant = iota
	ThreeOfTen
	FourOfNine
	FourOfTen

	VariantCount = 4
)

// FindVariant looks a variant up as forms spell it, such as "3" and "1-9".
func FindVariant(digits, span string) (Variant, error) {
	for v := range Variant(VariantCount) {
		if v.String() == digits+" of "+span {
			return v, nil
		}
	}
	return ThreeOfNine, ErrVariant
}

// Length is the number of digits in a code.
func (v Variant) Length() int { return 3 + int(v/2) }

// Lowest is the smallest digit allowed.
func (v Variant) Lowest() int { return 1 - int(v%2) }

// Range spells the digits allowed.
func (v Variant) Range() string {
	if v.Lowest() == 0 {
		return "0-9"
	}
	return "1-9"
}

func (v Variant) String() string { return string(rune('0'+v.Length())) + " of " + v.Range() }

// Size is the number of different codes.
func (v Variant) Size() int {
	size := 1
	for place := range v.Length() {
		size *= 10 - v.Lowest() - place
	}
	return size
}

// Code returns the code of the given rank, from 0 to Size()-1 in ascending order.
func (v Variant) Code(rank int) Code {
	code := Code{length: uint8(v.Length())}
	digits := [...]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	unused, block := digits[v.Lowest():], v.Size()
	for place := range code.length {
		block /= len(unused)
		pick := rank / block
		code.digits[place] = unused[pick]
		unused, rank = append(unused[:pick], unused[pick+1:]...), rank%block
	}
	return code
}

// Codes lists every code in ascending order.
func (v Variant) Codes() []Code {
	codes := make([]Code, v.Size())
	for rank := range codes {
		codes[rank] = v.Code(rank)
	}
	return codes
}

// Verdicts lists the verdicts that can occur, by strikes and then balls.
func (v Variant) Verdicts() []Verdict {
	var verdicts []Verdict
	for strikes := 0; strikes <= v.Length(); strikes++ {
		for balls := 0; strikes+balls <= v.Length(); balls++ {
			// With every other digit in place, the last has nowhere else to be.
			if strikes != v.Length()-1 || balls == 0 {
				verdicts = append(verdicts, Verdict{strikes, balls})
			}
		}
	}
	return verdicts
}
