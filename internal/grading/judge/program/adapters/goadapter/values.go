package goadapter

import (
	"encoding/json"
	"fmt"
	"reflect"
	"unsafe"
)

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

func copied(v reflect.Value) reflect.Value {
	same := reflect.New(v.Type()).Elem()
	same.Set(v)
	return same
}

// settable goes through a field's address, as only so can one be set whose name is not exported.
func settable(field reflect.Value) reflect.Value {
	return reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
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
