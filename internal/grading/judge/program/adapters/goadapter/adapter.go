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
	"strings"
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

// part returns the first or the second number of a pair, which is a struct or an array.
func part(pair reflect.Value, i int) reflect.Value {
	if pair.Kind() == reflect.Array {
		return pair.Index(i)
	}
	return pair.Field(i)
}

func isPair(t reflect.Type) bool {
	two := t.Kind() == reflect.Struct && t.NumField() == 2 || t.Kind() == reflect.Array && t.Len() == 2
	return two && part(reflect.Zero(t), 0).CanInt() && part(reflect.Zero(t), 1).CanInt()
}

// isSet reports whether t maps pairs to true or to nothing.
func isSet(t reflect.Type) bool {
	return t.Kind() == reflect.Map && isPair(t.Key()) && (t.Elem().Kind() == reflect.Bool || t.Elem().Size() == 0)
}

func typeName(t reflect.Type) string {
	board := pointedAt(t)
	switch {
	case reflect.Zero(t).CanInt() || reflect.Zero(t).CanUint():
		return "integer"
	case isSet(board) || isList(board) && isPair(board.Elem()):
		return "pairs"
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
	case list && isSet(t):
		v.Set(reflect.MakeMap(t))
		present := reflect.New(t.Elem()).Elem()
		if present.Kind() == reflect.Bool {
			present.SetBool(true)
		}
		for _, item := range items {
			v.SetMapIndex(convert(item, t.Key()), present)
		}
	case len(items) == 2 && isPair(t):
		for i, item := range items {
			settable(part(v, i)).Set(convert(item, part(v, i).Type()))
		}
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

// settable goes through a field's address, as only so can one be set whose name is not exported.
func settable(field reflect.Value) reflect.Value {
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
}

// addFields adds those of a struct, and of the structs that it holds.
func addFields(places map[string]reflect.Value, prefix string, object reflect.Value) {
	for i := 0; object.Kind() == reflect.Struct && i < object.NumField(); i++ {
		place := prefix + object.Type().Field(i).Name
		places[place] = settable(object.Field(i))
		if strings.Count(prefix, ".") == 1 {
			addFields(places, place+".", reflect.Indirect(places[place]))
		}
	}
}

func (s student) places(object reflect.Value) map[string]reflect.Value {
	places := map[string]reflect.Value{}
	addFields(places, "field.", object)
	for name, pointer := range s.globals {
		places["global."+name] = reflect.ValueOf(pointer).Elem()
	}
	return places
}

func setAll(places map[string]reflect.Value, values map[string]value) {
	for name, v := range values {
		func() {
			defer func() { _ = recover() }() // it is not there, or of another type
			places[name].Set(convert(v.Data, places[name].Type()))
		}()
	}
}

func (s student) call(r request) message {
	var object reflect.Value
	step := s.functions[r.Call]
	setAll(s.places(object), r.Set)
	if maker, ok := s.functions[r.Make]; ok {
		object = addressable(maker.Call(arguments(maker, object, r.MakeWith))[0])
	} else if r.Make != "" {
		object = reflect.New(pointedAt(step.Type().In(0))).Elem()
	}
	setAll(s.places(object), r.Set)
	if place, ok := s.places(object)[r.Put]; ok {
		place.Set(convert(r.Board.Data, place.Type()))
	}
	given := arguments(step, object, r.CallWith)
	var results []reflect.Value
	for done := 0; done < r.Times; done++ {
		results = step.Call(given)
	}
	places := s.places(object)
	if len(results) > 0 {
		places["return"] = results[0]
		addFields(places, "return.", addressable(results[0]))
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
		if name == r.Show || r.Show == "" && typeName(v.Type()) != "other" {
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
	case isPair(v.Type()):
		return []int64{part(v, 0).Int(), part(v, 1).Int()}
	case isSet(v.Type()):
		pairs := []any{}
		for entry := v.MapRange(); entry.Next(); {
			if entry.Value().Kind() != reflect.Bool || entry.Value().Bool() {
				pairs = append(pairs, dataOf(entry.Key()))
			}
		}
		return pairs
	case !isList(v.Type()):
		return message{"type": v.Type().Name()}
	}
	items := make([]any, v.Len())
	for i := range items {
		items[i] = dataOf(v.Index(i))
	}
	return items
}
