// Package goadapter lists a student's Go functions, and calls them as the judge
// asks. Package calls has the protocol. This file is built with the student's code
// and by the student's Go, so it imports nothing of life's and keeps to old syntax.
package goadapter

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"runtime/debug"
	"unsafe"
)

// A Function is a function of the student's, or a method with its receiver as the first parameter.
type Function struct {
	ID, Name string
	Value    any
	Params   []string
}

type value struct{ Data any }

type request struct {
	List                  bool
	Make, Put, Call, Show string
	MakeWith, CallWith    []value
	Board                 value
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
	for _, f := range functions {
		t := reflect.TypeOf(f.Value)
		class, method, makes := "", t.NumIn() > 0 && className(t.In(0)) != "", false
		if method {
			class = className(t.In(0))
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
	return message{"callables": all}
}

func pointedAt(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

func className(t reflect.Type) string {
	if pointedAt(t).Kind() == reflect.Struct {
		return pointedAt(t).Name()
	}
	return ""
}

func isList(t reflect.Type) bool { return t.Kind() == reflect.Slice || t.Kind() == reflect.Array }

func typeName(t reflect.Type) string {
	board := pointedAt(t)
	switch {
	case reflect.Zero(t).CanInt() || reflect.Zero(t).CanUint():
		return "integer"
	case isList(board) && board.Elem().Kind() == reflect.String:
		return "lines"
	case !isList(board) || !isList(board.Elem()):
		return "other"
	}
	switch cell := reflect.Zero(board.Elem().Elem()); {
	case cell.Kind() == reflect.Bool:
		return "booleans"
	case cell.Kind() == reflect.String:
		return "characters"
	case cell.CanInt() || cell.CanUint():
		return "numbers"
	}
	return "other"
}

func convert(data any, t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	items, list := data.([]any)
	_, number := data.(float64)
	switch {
	case data == nil:
	case t.Kind() == reflect.Pointer:
		v.Set(convert(data, t.Elem()).Addr())
	case list && (t.Kind() == reflect.Slice || t.Kind() == reflect.Array && t.Len() == len(items)):
		if t.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(t, len(items), len(items)))
		}
		for i, item := range items {
			v.Index(i).Set(convert(item, t.Elem()))
		}
	case !list && reflect.TypeOf(data).Kind() == t.Kind(), number && (v.CanInt() || v.CanUint()):
		v.Set(reflect.ValueOf(data).Convert(t))
	default:
		panic(unfit{})
	}
	return v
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
	return message{"places": s.call(r)}
}

// arguments converts values for a function, after the object if it has one.
func arguments(function, object reflect.Value, values []value) []reflect.Value {
	var all []reflect.Value
	if object.IsValid() && function.Type().In(0).Kind() == reflect.Pointer {
		all = append(all, object.Addr())
	} else if object.IsValid() {
		all = append(all, object)
	}
	for _, v := range values {
		all = append(all, convert(v.Data, function.Type().In(len(all))))
	}
	return all
}

// addressable returns what v holds or points at, such that its fields can be set.
func addressable(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Pointer {
		return v.Elem()
	}
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

func addFields(places map[string]reflect.Value, prefix string, object reflect.Value) {
	for i := 0; object.Kind() == reflect.Struct && i < object.NumField(); i++ {
		field := object.Field(i)
		// Only through its address can a field be set whose name is not exported.
		places[prefix+object.Type().Field(i).Name] = reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
	}
}

func (s student) call(r request) message {
	var object reflect.Value
	if maker, ok := s.functions[r.Make]; ok {
		object = addressable(maker.Call(arguments(maker, object, r.MakeWith))[0])
	}
	places := map[string]reflect.Value{}
	addFields(places, "field.", object)
	for name, pointer := range s.globals {
		places["global."+name] = reflect.ValueOf(pointer).Elem()
	}
	if place, ok := places[r.Put]; ok {
		place.Set(convert(r.Board.Data, place.Type()))
	}
	step := s.functions[r.Call]
	given := arguments(step, object, r.CallWith)
	for done := 0; done < r.Times; done++ {
		if results := step.Call(given); len(results) > 0 {
			places["return"] = results[0]
			addFields(places, "return.", addressable(results[0]))
		}
	}
	for i, argument := range given[len(given)-len(r.CallWith):] {
		places[fmt.Sprint("argument.", i)] = argument
	}
	for _, id := range r.Getters {
		if results := s.functions[id].Call(arguments(s.functions[id], object, nil)); len(results) > 0 {
			places["getter."+id] = results[0]
		}
	}
	shown := message{}
	for name, v := range places {
		if name == r.Show || r.Show == "" && isList(pointedAt(v.Type())) {
			shown[name] = dataOf(v)
		}
	}
	return shown
}

func dataOf(v reflect.Value) any {
	switch v = reflect.Indirect(v); {
	case !v.IsValid():
		return nil
	case v.CanInt() || v.CanUint() || v.Kind() == reflect.Bool || v.Kind() == reflect.String:
		return v.Interface()
	case !isList(v.Type()):
		return message{"type": v.Type().Name()}
	}
	items := make([]any, v.Len())
	for i := range items {
		items[i] = dataOf(v.Index(i))
	}
	return items
}
