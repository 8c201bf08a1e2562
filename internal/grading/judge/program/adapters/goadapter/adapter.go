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

// isSet reports whether t maps pairs, or strings such as "3,4", to true or to nothing.
func isSet(t reflect.Type) bool {
	return t.Kind() == reflect.Map && (isPair(t.Key()) || t.Key().Kind() == reflect.String) && (t.Elem().Kind() == reflect.Bool || t.Elem().Size() == 0)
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
	case !isList(board):
		return "other"
	case isList(board.Elem()):
		return cellsName(board.Elem().Elem())
	case cellsName(board.Elem()) != "other":
		return "flat " + cellsName(board.Elem())
	}
	return "other"
}

func cellsName(t reflect.Type) string {
	switch cell := reflect.Zero(t); {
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
	case len(items) == 2 && t.Kind() == reflect.String:
		v.SetString(fmt.Sprintf("%.0f,%.0f", items...))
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
	for _, pointer := range s.globals { // one guess must not spoil the next
		global := reflect.ValueOf(pointer).Elem()
		defer global.Set(copied(global))
	}
	p := places{s, map[string]reflect.Value{}}
	p.play(r)
	return message{"places": p.shown(r)}
}

func copied(v reflect.Value) reflect.Value {
	same := reflect.New(v.Type()).Elem()
	same.Set(v)
	return same
}

// settable goes through a field's address, as only so can one be set whose name is not exported.
func settable(field reflect.Value) reflect.Value {
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
}

// places are those of one request.
type places struct {
	student
	roots map[string]reflect.Value // what "field", "return" and the like stand for
}

func (p places) all() map[string]reflect.Value {
	all := map[string]reflect.Value{}
	var add func(place string, v reflect.Value)
	add = func(place string, v reflect.Value) {
		all[place] = v
		v = reflect.Indirect(v)
		for i := 0; v.Kind() == reflect.Struct && i < v.NumField() && strings.Count(place, ".") < 3; i++ {
			add(place+"."+v.Type().Field(i).Name, settable(v.Field(i)))
		}
	}
	for name, root := range p.roots {
		add(name, root)
	}
	for name, pointer := range p.globals {
		add("global."+name, reflect.ValueOf(pointer).Elem())
	}
	return all
}

// cellType returns that of the structs in a board of them, or nil.
func cellType(board reflect.Type) reflect.Type {
	cell := pointedAt(board)
	for depth := 0; depth < 2 && isList(cell); depth++ {
		cell = pointedAt(cell.Elem())
	}
	if !isList(pointedAt(board)) || cell.Kind() != reflect.Struct {
		return nil
	}
	return cell
}

func fieldOf(cells reflect.Value, name string) any {
	if cells = reflect.Indirect(cells); cells.Kind() == reflect.Struct {
		return dataOf(settable(cells.FieldByName(name)))
	}
	items := []any{}
	for i := 0; cells.IsValid() && i < cells.Len(); i++ {
		items = append(items, fieldOf(cells.Index(i), name))
	}
	return items
}

func setField(cells reflect.Value, name string, data any) {
	if cells = reflect.Indirect(cells); cells.Kind() == reflect.Struct {
		settable(cells.FieldByName(name)).Set(convert(data, cells.FieldByName(name).Type()))
		return
	}
	items, _ := data.([]any)
	if !cells.IsValid() || cells.Len() != len(items) {
		panic(unfit{})
	}
	for i, item := range items {
		setField(cells.Index(i), name, item)
	}
}

func (p places) put(place string, v value) {
	path, state, ofCells := strings.Cut(place, "/")
	switch target, ok := p.all()[path]; {
	case !ok:
		panic(unfit{})
	case ofCells:
		setField(target, state, v.Data)
	default:
		target.Set(convert(v.Data, target.Type()))
	}
}

func passingOver(action func()) {
	defer func() { _ = recover() }()
	action()
}

// fitted returns a value, what it points at, or its address.
func fitted(v reflect.Value, t reflect.Type) reflect.Value {
	for _, each := range []reflect.Value{v, reflect.Indirect(v), v.Addr()} {
		if each.IsValid() && each.Type().AssignableTo(t) {
			return each
		}
	}
	panic(unfit{})
}

// arguments converts values for a function, after the object if it takes one.
func (p places) arguments(id string, values []value) []reflect.Value {
	var all []reflect.Value
	t := p.functions[id].Type()
	if len(values) < t.NumIn() {
		all = append(all, fitted(p.roots["field"], t.In(0)))
	}
	for _, v := range values {
		wanted := t.In(len(all))
		name, _ := v.Data.(string)
		own, named := p.globals[name]
		switch {
		case v.As == "place":
			all = append(all, fitted(p.all()[name], wanted))
		case v.As == "own" && named:
			all = append(all, fitted(reflect.ValueOf(own).Elem(), wanted))
		case v.As == "own" && wanted.Kind() == reflect.Pointer:
			all = append(all, reflect.New(wanted.Elem()))
		case v.As == "own":
			all = append(all, reflect.Zero(wanted))
		default:
			all = append(all, convert(v.Data, wanted))
		}
	}
	return all
}

// invoke calls a function, and keeps its first result as a root.
func (p places) invoke(id string, arguments []reflect.Value, root string) {
	if results := p.functions[id].Call(arguments); len(results) > 0 && root != "" {
		p.roots[root] = copied(results[0])
	}
}

func (p places) play(r request) {
	setAll := func() {
		for place, v := range r.Set {
			passingOver(func() { p.put(place, v) }) // it may not be there, or be of another type
		}
	}
	run := func(calls []call) {
		for _, c := range calls {
			p.invoke(c.ID, p.arguments(c.ID, c.With), "")
		}
	}
	setAll()
	if _, ok := p.functions[r.Make]; ok {
		p.invoke(r.Make, p.arguments(r.Make, r.MakeWith), "field")
	} else if r.Make != "" {
		p.roots["field"] = reflect.New(pointedAt(p.functions[r.Call].Type().In(0))).Elem()
	}
	setAll()
	passingOver(func() { run(r.Prepare) })
	setAll()
	if r.Put != "" {
		p.put(r.Put, r.Board)
	}
	var given []reflect.Value
	for done := 0; done < r.Times; done++ {
		run(r.Ahead)
		if done == 0 || r.Put != "" { // the step may replace what was put
			given = p.arguments(r.Call, r.CallWith)
		}
		p.invoke(r.Call, given, "return")
		run(r.After)
	}
	for i := 0; i < len(r.CallWith) && r.Times > 0; i++ {
		p.roots[fmt.Sprint("argument.", i)] = copied(given[len(given)-len(r.CallWith)+i])
	}
	for _, id := range r.Getters {
		p.invoke(id, p.arguments(id, nil), "getter."+id)
	}
}

func (p places) shown(r request) message {
	shown := message{}
	for place, v := range p.all() {
		if place == r.Show || r.Show == "" && (typeName(v.Type()) != "other" || v.Kind() == reflect.Bool) {
			shown[place] = dataOf(v)
		}
		for cell, i := cellType(v.Type()), 0; cell != nil && i < cell.NumField(); i++ {
			if state := cell.Field(i); r.Show == place+"/"+state.Name || r.Show == "" && cellsName(state.Type) != "other" {
				shown[place+"/"+state.Name] = fieldOf(v, state.Name)
			}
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
				pair := dataOf(entry.Key())
				if key := entry.Key(); key.Kind() == reflect.String && json.Valid([]byte("["+key.String()+"]")) {
					pair = json.RawMessage("[" + key.String() + "]")
				}
				pairs = append(pairs, pair)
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
