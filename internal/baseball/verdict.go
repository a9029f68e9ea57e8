package baseball

// Verdict is how a guess compares with a secret.
type Verdict struct {
	Strikes int // right digit in the right place
	Balls   int // right digit in another place
}

// Judge compares a guess with a secret.
func Judge(secret, guess Code) Verdict {
	var verdict Verdict
	for place, digit := range guess.digits[:guess.length] {
		for secretPlace, secretDigit := range secret.digits[:secret.length] {
			switch {
			case digit != secretDigit:
			case place == secretPlace:
				verdict.Strikes++
			default:
				verdict.Balls++
			}
		}
	}
	return verdict
}

// String spells a verdict as forms do, such as "1S2B".
func (v Verdict) String() string {
	return string([]byte{'0' + byte(v.Strikes), 'S', '0' + byte(v.Balls), 'B'})
}

// ParseVerdict reverses Verdict.String. It does not say that the verdict can occur.
func ParseVerdict(text string) (Verdict, error) {
	if len(text) != len("0S0B") {
		return Verdict{}, ErrAnswer
	}
	verdict := Verdict{int(text[0] - '0'), int(text[2] - '0')}
	if verdict.Strikes+verdict.Balls > MaxLength || verdict.String() != text {
		return Verdict{}, ErrAnswer
	}
	return verdict, nil
}
