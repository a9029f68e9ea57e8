package gamefile_test

import (
	"fmt"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/gamefile"
)

// Each person is a name, a flat handicap, an average and what was left out. A list that has to be checked ends in "?".
func TestPastedLists(t *testing.T) {
	t.Parallel()
	for list, want := range map[string]string{
		"": "",
		"1. 홍 길 동\r\n\r\n2) 이준 10\n- Mary Ann 8 165.7": "홍길동 0 0|이준 10 0|Mary Ann 8 165",
		"Al, Bo，Cy":                   "Al 0 0|Bo 0 0|Cy 0 0",
		"Al 150, Bo, Cy 10":           "Al 0 150|Bo 0 0|Cy 10 0",
		"1\tAl\t170\t-5\n2\tBo\t\t95": "Al -5 170|Bo 0 95",
		"Guest 1\nGuest 2, 150":       "Guest 1 0 0|Guest 2 0 150",
		"Table 7 150":                 "Table 7 0 150",
		"Al 180\nBo 170\nAl 180\nAl":  "Al 0 180|Bo 0 170",
		"한두리 에버 170\n정하나 핸디10\n강세찌 170점\nAl avg: 55, hcp 70":            "한두리 0 170|정하나 10 0|강세찌 0 170|Al 70 55",
		"김 정 남 150\nKim M\nAnne-Marie 150":                              "김정남 0 150|Kim M 0 0|Anne-Marie 0 150",
		"김철수 180\n김철수 185":                                              "김철수 0 185?",
		"이름\t에버\t핸디\n김민수\t55\t70\n이준\t\t10":                             "김민수 70 55|이준 10 0?",
		"이름 에버 핸디\n김민수 185 10":                                          "김민수 10 185?",
		"No,First name,Last name,Phone,Average\n1,Ann,Lee,555-0100,172": "Ann Lee 0 172 555-0100?",
		"Name\tAvg\tName\tAvg\nAl\t150\tBo\t160\nCy\t170":               "Al 0 150|Bo 0 160|Cy 0 170?",
		"김민수\t남\t185\n이영희\t여":                                           "김민수 0 185 남|이영희 0 0 여?",
		"김민수\tA조\t185\t왼손":                                              "김민수 0 185 A조 왼손?",
		"김민수 남 185\n이준 010-1234-5678":                                   "김민수 0 185 남|이준 0 0 010-1234-5678?",
		"Al\t150\tBo\t160\nCy\t170":                                     "Al 0 150|Bo 0 160|Cy 0 170?",
		"김민수(185)\n정도윤/176\n박지훈 - 203\n최유진: 128":                        "김민수 0 185|정도윤 0 176|박지훈 0 203|최유진 0 128?",
		"김민수185\n박지훈-203\n이준 (에버 150)\nAl [170/10]":                     "김민수 0 185|박지훈 0 203|이준 0 150|Al 10 170?",
		"Ann 150\nDee (F, avg 120)\n2. 한지민 (여, 에버 120)":                 "Ann 0 150|Dee 0 120 F|한지민 0 120 여?",
		"홍길동 170 / 임꺽정 150\n3.윤서준/200/남":                                "홍길동 0 170|임꺽정 0 150|윤서준 0 200 남?",
		"Ann 150 Bob 160": "Ann 0 150|Bob 0 160?",
		"[총무] [오후 3:12] 이준 150\n평균 165.6\nAverage 150": "이준 0 150?",
		"Kim (guest) 150": "Kim (guest) 0 150",
		"Al\nBo 301":      "line 2",
		"Al 150 160 170":  "line 1",
	} {
		read, badLine := gamefile.ReadList(t.Context(), list, []bowling.Name{"Table 7"})
		var people []string
		for _, p := range read.People {
			people = append(people, strings.Join(append([]string{fmt.Sprint(p.Name, " ", p.Flat, " ", p.Average.Pins)}, p.LeftOut...), " "))
		}
		got := strings.Join(people, "|")
		if badLine > 0 {
			got = fmt.Sprint("line ", badLine)
		} else if !read.Plain {
			got += "?"
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", list, got, want)
		}
	}
}

func FuzzReadList(f *testing.F) {
	f.Add("1. 홍 길 동 10 170\nAl, Bo")
	f.Add("이름\t에버\n김민수(185)\t남")
	f.Fuzz(func(t *testing.T, text string) {
		list, _ := gamefile.ReadList(t.Context(), strings.ToValidUTF8(text, ""), nil)
		for _, person := range list.People {
			if _, err := bowling.ParseFullName(string(person.Name)); err != nil {
				t.Fatalf("the list gave the name %q", person.Name)
			}
		}
	})
}
