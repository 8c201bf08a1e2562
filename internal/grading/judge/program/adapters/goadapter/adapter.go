// Package goadapter lists a student's Go functions, and calls them as the judge
// asks. Package calls has the protocol. These files are built with the student's code
// and by the student's Go, so they import nothing of life's and keep to old syntax.
package goadapter

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"runtime/debug"
)

// A Function is a function of the student's, or a method with its receiver as the first parameter.
type Function struct {
	ID, Name string
	Value    any
	Params   []string
}

type value struct {
	As   string
	Data any
}

type call struct {
	ID   string
	With []value
}

type request struct {
	List                  bool
	Make, Put, Call, Show string
	MakeWith, CallWith    []value
	Prepare, Ahead, After []call
	Board                 value
	Set                   map[string]value
	Times                 int
	Getters               []string
}

type message = map[string]any

// unfit is the panic of a value that does not fit its type.
type unfit struct{}

// The student's code gets other streams, so that it cannot garble the talk.
var requests, replies = os.Stdin, os.Stdout

func init() {
	os.Stdin, _ = os.Open(os.DevNull) // a nil file fails to be read, which does as well
	os.Stdout = os.Stderr
}

// Serve answers requests until there are no more. Globals are pointers to the student's variables.
func Serve(functions []Function, globals map[string]any) {
	s := student{map[string]reflect.Value{}, globals}
	for _, f := range functions {
		s.functions[f.ID] = reflect.ValueOf(f.Value)
	}
	decoder := json.NewDecoder(requests)
	for {
		var r request
		if decoder.Decode(&r) != nil {
			return
		}
		var reply message
		if r.List {
			reply = listing(functions)
		} else {
			reply = s.replyTo(r)
		}
		if json.NewEncoder(replies).Encode(reply) != nil {
			return
		}
	}
}

func listing(functions []Function) message {
	var all []message
	classes := map[string]bool{}
	for _, f := range functions {
		t := reflect.TypeOf(f.Value)
		class, method, makes := "", t.NumIn() > 0 && className(t.In(0)) != "", false
		if method {
			class = className(t.In(0))
			if !classes[class] {
				all = append(all, message{"id": "blank " + class, "class": class, "makes": true, "bypasses": true})
			}
			classes[class] = true
		} else if t.NumOut() > 0 {
			class = className(t.Out(0))
			makes = class != ""
		}
		var params []message
		for i, name := range f.Params {
			if i > 0 || !method {
				params = append(params, message{"name": name, "type": typeName(t.In(i))})
			}
		}
		all = append(all, message{"id": f.ID, "name": f.Name, "class": class, "method": method, "makes": makes, "params": params})
	}
	return message{"callables": all, "pairs": true}
}

type student struct {
	functions map[string]reflect.Value
	globals   map[string]any
}

func (s student) replyTo(r request) (reply message) {
	defer func() {
		switch cause := recover(); cause.(type) {
		case nil:
		case unfit:
			reply = message{"unfit": true, "crash": true, "output": "The board does not fit the type."}
		default:
			frames := regexp.MustCompile(`(?m)^main\.(.*)\(.*\)\n\t(\S+)`).FindAllStringSubmatch(string(debug.Stack()), -1)
			trace := fmt.Sprint("panic: ", cause)
			for _, frame := range frames {
				if frame[1] != "main" {
					trace += fmt.Sprintf("\n    in %s at %s", frame[1], frame[2])
				}
			}
			reply = message{"crash": true, "output": trace}
		}
	}()
	for _, pointer := range s.globals { // one guess must not spoil the next
		global := reflect.ValueOf(pointer).Elem()
		defer global.Set(copied(global))
	}
	p := places{s, map[string]reflect.Value{}}
	p.play(r)
	return message{"places": p.shown(r)}
}
