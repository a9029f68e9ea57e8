package static_test

import (
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"testing"

	"github.com/dop251/goja"
)

// module is one of the rules modules in js/rules, which the tests hold to the Go rules.
type module struct {
	t  *testing.T
	vm *goja.Runtime
}

// loadModule runs it as a plain script, since goja has no modules, and then a test's own functions.
func loadModule(t *testing.T, name, functions string) module {
	t.Helper()
	source, err := os.ReadFile("js/rules/" + name + ".js")
	if err != nil {
		t.Fatal(err)
	}
	m := module{t, goja.New()}
	m.run(`"use strict";` + regexp.MustCompile(`(?m)^export `).ReplaceAllString(string(source), "") + functions + `
		function refusalOf(move) {
			try { move() } catch (error) { if (error instanceof Refusal) return error.message; throw error }
			return "";
		}`)
	return m
}

func (m module) run(script string) string {
	m.t.Helper()
	value, err := m.vm.RunString(script)
	if err != nil {
		m.t.Fatal(err)
	}
	return value.String()
}

func toJSON[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// expect compares an expression's value with the Go rules' own.
func expect[T any](m module, after, expression string, want T) {
	m.t.Helper()
	var got T
	text := m.run("JSON.stringify(" + expression + ")")
	if err := json.Unmarshal([]byte(text), &got); err != nil || !reflect.DeepEqual(got, want) {
		m.t.Fatalf("after %s, %s is\n%s, and in Go\n%s (%v)", after, expression, text, toJSON(m.t, want), err)
	}
}

func codeOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
