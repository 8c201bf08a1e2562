// Each by its name, or a student's class called Field, say, would be taken for it.
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lists a student's methods, and calls them as the judge asks. Package calls has the protocol.
 * The arguments are the names of the student's classes.
 */
final class LifeAdapter {
    /** A value does not fit a parameter or a field. */
    private static final class Unfit extends Exception {}

    private static final Map<String, Executable> callables = new LinkedHashMap<>();
    private static final Set<Type> classes = new LinkedHashSet<>();
    private static final List<Object> enums = new ArrayList<>();

    public static void main(String[] names) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), false, "UTF-8");
        // The student's code gets other streams, so that it cannot garble the talk.
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        System.setProperty("java.awt.headless", "true");
        for (String name : names) {
            register(Class.forName(name, false, LifeAdapter.class.getClassLoader()));
        }
        for (String line; (line = requests.readLine()) != null; ) {
            Map<?, ?> request = (Map<?, ?>) new Parser(line).value();
            StringBuilder reply = new StringBuilder();
            write(reply, replyTo(request), 0);
            replies.println(reply);
            replies.flush();
        }
    }

    private static Object replyTo(Map<?, ?> request) {
        try {
            return request.get("list").equals(true) ? listing() : Map.of("places", new Places(request).answer());
        } catch (Unfit e) {
            return Map.of("unfit", true, "crash", true, "output", "The board does not fit the type.");
        } catch (Exception | LinkageError e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            StringBuilder trace = new StringBuilder(cause.toString());
            for (StackTraceElement frame : cause.getStackTrace()) {
                if (frame.getModuleName() == null && !frame.getClassName().startsWith("LifeAdapter") && trace.length() < 4000) {
                    trace.append("\n    at ").append(frame);
                }
            }
            return Map.of("crash", true, "output", trace.toString());
        }
    }

    private static void register(Class<?> type) {
        if (type.isEnum()) {
            enums.add(Arrays.stream(type.getDeclaredFields()).filter(Field::isEnumConstant).map(Field::getName).toArray());
        }
        if (type.isAnonymousClass() || type.isEnum() || type.isInterface()) {
            return;
        }
        classes.add(type);
        List<Executable> members = new ArrayList<>(Arrays.asList(type.getDeclaredMethods()));
        members.addAll(Arrays.asList(type.getDeclaredConstructors()));
        members.sort(Comparator.comparing(Executable::toString));
        for (Executable member : members) {
            if (!member.isSynthetic()) {
                member.setAccessible(true);
                callables.put(callables.size() + ":" + member.getName(), member);
            }
        }
    }

    private static Object listing() {
        List<Object> all = new ArrayList<>();
        callables.forEach((id, member) -> {
            List<Object> params = new ArrayList<>();
            for (Parameter p : member.getParameters()) {
                params.add(Map.of("name", p.getName(), "type", typeName(p.getParameterizedType())));
            }
            boolean makes = member instanceof Constructor;
            all.add(Map.of(
                "id", id, "name", makes ? "" : member.getName(), "class", member.getDeclaringClass().getSimpleName(),
                "makes", makes, "method", !makes && !Modifier.isStatic(member.getModifiers()), "params", params));
        });
        for (Type type : classes) {
            String name = ((Class<?>) type).getSimpleName();
            all.add(Map.of("id", "blank " + name, "class", name, "makes", true, "bypasses", true));
        }
        return Map.of("callables", all, "enums", enums, "pairs", true);
    }

    private static Type elementOf(Type type) {
        if (type instanceof ParameterizedType) {
            ParameterizedType generic = (ParameterizedType) type;
            Class<?> raw = (Class<?>) generic.getRawType();
            return raw.isAssignableFrom(ArrayList.class) || raw.isAssignableFrom(HashSet.class) ? generic.getActualTypeArguments()[0] : null;
        }
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }

    /** Returns the two numbers that are all there is to a point, or nothing for another type. */
    private static List<Field> coordinatesOf(Type type) {
        List<Field> fields = new ArrayList<>(type.getTypeName().equals("java.awt.Point") ? List.of(((Class<?>) type).getFields()) : fieldsOf(type));
        fields.removeIf(field -> Modifier.isStatic(field.getModifiers()) || field.isSynthetic());
        return fields.size() == 2 && fields.stream().allMatch(field -> typeName(field.getType()).equals("integer")) ? fields : List.of();
    }

    private static String typeName(Type type) {
        Type row = elementOf(type);
        if (row == null) {
            return type == int.class || type == long.class ? "integer" : "other";
        }
        if (elementOf(row) != null) {
            return cellsName(elementOf(row));
        }
        if (row == String.class || !coordinatesOf(row).isEmpty()) {
            return row == String.class ? "lines" : "pairs";
        }
        return cellsName(row).equals("other") ? "other" : "flat " + cellsName(row);
    }

    private static String cellsName(Type cell) {
        if (cell == boolean.class || cell == Boolean.class) {
            return "booleans";
        }
        if (cell == char.class || cell == Character.class || cell == String.class || cell instanceof Class && ((Class<?>) cell).isEnum()) {
            return "characters";
        }
        return cell == Integer.class || cell instanceof Class && ((Class<?>) cell).isPrimitive() ? "numbers" : "other";
    }

    private static Object convert(Object data, Type type) throws Exception {
        Type element = elementOf(type);
        if (data instanceof List && element != null) {
            List<Object> items = new ArrayList<>();
            for (Object item : (List<?>) data) {
                items.add(convert(item, element));
            }
            if (!(type instanceof Class)) {
                return ((Class<?>) ((ParameterizedType) type).getRawType()).isInstance(items) ? items : new HashSet<>(items);
            }
            Object array = Array.newInstance((Class<?>) element, items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, items.get(i));
            }
            return array;
        }
        if (data instanceof List && ((List<?>) data).size() == 2 && !coordinatesOf(type).isEmpty()) {
            Class<?> number = coordinatesOf(type).get(0).getType();
            Constructor<?> point = ((Class<?>) type).getDeclaredConstructor(number, number);
            point.setAccessible(true);
            return point.newInstance(((List<?>) data).toArray());
        }
        for (Object member : type instanceof Class && ((Class<?>) type).isEnum() ? ((Class<?>) type).getEnumConstants() : new Object[0]) {
            if (((Enum<?>) member).name().equals(data)) {
                return member;
            }
        }
        if (data instanceof Integer && (type == byte.class || type == short.class)) {
            return ((Integer) data).byteValue();
        }
        if (data instanceof String && (type == char.class || type == Character.class)) {
            return ((String) data).charAt(0);
        }
        boolean fits = data == null && !(type instanceof Class && ((Class<?>) type).isPrimitive())
            || data != null && data.getClass() == type
            || data instanceof Boolean && type == boolean.class
            || data instanceof Integer && (type == int.class || type == long.class || type == double.class);
        if (!fits) {
            throw new Unfit();
        }
        return data;
    }

    /** Makes an object with no constructor, which may need a window or a file. */
    private static Object blank(Class<?> type, boolean withParts) throws Exception {
        Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Object blank = instance.getType().getMethod("allocateInstance", Class.class).invoke(instance.get(null), type);
        for (Field field : fieldsOf(withParts ? type : null)) {
            Class<?> part = field.getType();
            try {
                if (!Modifier.isStatic(field.getModifiers()) && (classes.contains(part) || part.getName().startsWith("javax.swing."))) {
                    field.set(blank, classes.contains(part) ? blank(part, false) : part.getConstructor().newInstance());
                }
            } catch (ReflectiveOperationException | LinkageError e) {
                // The step may do without it.
            }
        }
        return blank;
    }

    /** A field of one object, or a static one. */
    private static final class Slot {
        final Field field;
        final Object holder;

        Slot(Field field, Object holder) {
            this.field = field;
            this.holder = holder;
        }
    }

    /** The places of one request. */
    private static final class Places {
        private final Map<?, ?> request;
        private final Class<?> type;
        private final Map<String, Object> roots = new HashMap<>(); // what "field", "return" and the like stand for

        Places(Map<?, ?> request) {
            this.request = request;
            this.type = callables.get(request.get("call")).getDeclaringClass();
        }

        /** Takes back what was put in static fields, so that one guess does not spoil the next. */
        Map<String, Object> answer() throws Exception {
            Map<Slot, Object> before = new HashMap<>();
            for (Slot slot : slots().values()) {
                if (!Modifier.isFinal(slot.field.getModifiers())) {
                    before.put(slot, slot.field.get(slot.holder));
                }
            }
            try {
                play();
                return shown();
            } finally {
                for (Map.Entry<Slot, Object> old : before.entrySet()) {
                    old.getKey().field.set(old.getKey().holder, old.getValue());
                }
            }
        }

        private void play() throws Exception {
            setAll();
            if (!request.get("make").equals("")) {
                roots.put("field", callables.containsKey(request.get("make")) ? invoke(request.get("make"), request.get("makeWith")) : blank(type, true));
            }
            setAll();
            try {
                run("prepare");
            } catch (InvocationTargetException e) {
                // It may have made the board before it came to the window.
            }
            setAll();
            if (!request.get("put").equals("")) {
                put((String) request.get("put"), request.get("board"));
            }
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setOut(request.get("show").equals("printed") ? new PrintStream(printed, true, "UTF-8") : System.err);
            Method step = (Method) callables.get(request.get("call"));
            Object[] arguments = {};
            for (int i = 0; i < (Integer) request.get("times"); i++) {
                run("ahead");
                if (i == 0 || !request.get("put").equals("")) { // the step may replace what was put
                    arguments = arguments(step, request.get("callWith"));
                }
                roots.put("return", step.invoke(roots.get("field"), arguments));
                run("after");
            }
            roots.put("printed", printed.toString("UTF-8"));
            for (int i = 0; i < arguments.length; i++) {
                roots.put("argument." + i, arguments[i]);
            }
        }

        private void run(String calls) throws Exception {
            for (Object call : (List<?>) request.get(calls)) {
                invoke(((Map<?, ?>) call).get("id"), ((Map<?, ?>) call).get("with"));
            }
        }

        private Object invoke(Object id, Object values) throws Exception {
            Executable member = callables.get(id);
            Object[] arguments = arguments(member, values);
            return member instanceof Method ? ((Method) member).invoke(roots.get("field"), arguments) : ((Constructor<?>) member).newInstance(arguments);
        }

        private Object[] arguments(Executable member, Object values) throws Exception {
            Object[] arguments = new Object[member.getParameterCount()];
            for (int i = 0; i < arguments.length; i++) {
                Map<?, ?> value = (Map<?, ?>) ((List<?>) values).get(i);
                Class<?> wanted = member.getParameterTypes()[i];
                if (value.get("as").equals("place")) {
                    arguments[i] = get((String) value.get("data"));
                    if (!wanted.isInstance(arguments[i])) {
                        throw new Unfit();
                    }
                } else if (value.get("as").equals("own")) {
                    Object own = get("global." + value.get("data"));
                    arguments[i] = own != null ? own : wanted == String.class ? "" : Array.get(Array.newInstance(wanted, 1), 0);
                } else {
                    arguments[i] = convert(value.get("data"), member.getParameters()[i].getParameterizedType());
                }
            }
            return arguments;
        }

        private Map<String, Object> shown() throws Exception {
            Map<String, Object> all = new HashMap<>(roots);
            for (Map.Entry<String, Slot> slot : slots().entrySet()) {
                Field field = slot.getValue().field;
                Object value = field.get(slot.getValue().holder);
                boolean plain = field.getType() == boolean.class || !typeName(field.getGenericType()).equals("other");
                if (plain || !statesIn(value).isEmpty()) {
                    all.put(slot.getKey(), value == null ? List.of() : value);
                }
            }
            String wanted = (String) request.get("show");
            for (String place : new ArrayList<>(all.keySet())) {
                for (Field state : wanted.isEmpty() || wanted.startsWith(place + "/") ? statesIn(all.get(place)) : List.<Field>of()) {
                    all.put(place + "/" + state.getName(), fieldOf(all.get(place), state));
                }
            }
            for (Object getter : (List<?>) request.get("getters")) {
                all.put("getter." + getter, invoke(getter, List.of()));
            }
            if (!wanted.isEmpty()) {
                all.keySet().retainAll(Set.of(wanted));
            }
            return all;
        }

        private Map<String, Slot> slots() throws IllegalAccessException {
            Map<String, Slot> slots = new HashMap<>();
            addSlots(slots, "global", type, null);
            for (Type other : classes) {
                try {
                    addSlots(slots, "global." + ((Class<?>) other).getSimpleName(), other == type ? null : other, null);
                } catch (LinkageError e) {
                    // That class cannot be set up, as if it opens a window.
                }
            }
            for (String root : List.of("field", "return")) {
                if (roots.get(root) != null) {
                    addSlots(slots, root, roots.get(root).getClass(), roots.get(root));
                }
            }
            return slots;
        }

        private Object get(String place) throws IllegalAccessException {
            Slot slot = slots().get(place);
            return slot == null ? roots.get(place) : slot.field.get(slot.holder);
        }

        private void put(String place, Object value) throws Exception {
            String[] path = place.split("/");
            Object data = ((Map<?, ?>) value).get("data");
            Slot slot = slots().get(place);
            if (path.length > 1) {
                Object cells = get(path[0]);
                setField(cells, statesIn(cells).stream().filter(state -> state.getName().equals(path[1])).findAny().orElseThrow(Unfit::new), data);
            } else if (slot == null) {
                throw new Unfit();
            } else if (slot.holder == null && Modifier.isFinal(slot.field.getModifiers()) && slot.field.getType().isArray()) {
                Object rows = convert(data, slot.field.getGenericType());
                if (Array.getLength(rows) != Array.getLength(get(place))) {
                    throw new Unfit();
                }
                System.arraycopy(rows, 0, get(place), 0, Array.getLength(rows));
            } else {
                // Two names for one board stay so, as that is a common bug.
                Object old = get(place);
                Object made = convert(data, slot.field.getGenericType());
                for (Slot each : slots().values()) {
                    if (!listOf(old).isEmpty() && each.field.get(each.holder) == old && !Modifier.isFinal(each.field.getModifiers())) {
                        each.field.set(each.holder, made);
                    }
                }
                slot.field.set(slot.holder, made);
            }
        }

        private void setAll() throws Exception {
            for (Map.Entry<?, ?> setting : ((Map<?, ?>) request.get("set")).entrySet()) {
                try {
                    put((String) setting.getKey(), setting.getValue());
                } catch (Unfit | IllegalAccessException e) {
                    continue; // it is final, or of another type
                }
            }
        }
    }

    /** Adds the fields of an object, or with none the static ones of a class, and those of the objects in them. */
    private static void addSlots(Map<String, Slot> slots, String place, Type type, Object holder) throws IllegalAccessException {
        for (Field field : fieldsOf(type)) {
            if (Modifier.isStatic(field.getModifiers()) == (holder == null)) {
                slots.put(place + "." + field.getName(), new Slot(field, holder));
                Object value = field.get(holder);
                if (value != null && place.split("\\.").length < 3) {
                    addSlots(slots, place + "." + field.getName(), value.getClass(), value);
                }
            }
        }
    }

    private static List<Field> fieldsOf(Type type) {
        List<Field> fields = new ArrayList<>();
        for (; classes.contains(type); type = ((Class<?>) type).getSuperclass()) {
            fields.addAll(Arrays.asList(((Class<?>) type).getDeclaredFields()));
        }
        fields.forEach(field -> field.setAccessible(true));
        return fields;
    }

    private static List<?> listOf(Object value) {
        return value instanceof List ? (List<?>) value : value instanceof Object[] ? Arrays.asList((Object[]) value) : List.of();
    }

    /** Returns the plain fields of the cells in a board of objects. */
    private static List<Field> statesIn(Object cells) {
        Object first = listOf(cells).isEmpty() ? null : listOf(cells).get(0);
        if (!listOf(first).isEmpty()) {
            return statesIn(first);
        }
        List<Field> states = fieldsOf(first == null ? null : first.getClass());
        states.removeIf(state -> Modifier.isStatic(state.getModifiers()) || cellsName(state.getType()).equals("other"));
        return states;
    }

    private static Object fieldOf(Object cells, Field state) throws IllegalAccessException {
        List<Object> all = new ArrayList<>();
        for (Object each : listOf(cells)) {
            all.add(fieldOf(each, state));
        }
        return state.getDeclaringClass().isInstance(cells) ? state.get(cells) : all;
    }

    private static void setField(Object cells, Field state, Object data) throws Exception {
        if (state.getDeclaringClass().isInstance(cells)) {
            state.set(cells, convert(data, state.getType()));
        } else if (listOf(cells).size() != listOf(data).size()) {
            throw new Unfit();
        }
        for (int i = 0; i < listOf(cells).size(); i++) {
            setField(listOf(cells).get(i), state, listOf(data).get(i));
        }
    }

    private static void write(StringBuilder out, Object value, int depth) throws IllegalAccessException {
        if (value == null || value instanceof Boolean || value instanceof Number && Double.isFinite(((Number) value).doubleValue())) {
            out.append(value);
        } else if (value instanceof String || value instanceof Character) {
            out.append('"');
            for (char c : value.toString().toCharArray()) {
                out.append(c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : String.valueOf(c));
            }
            out.append('"');
        } else if (value instanceof Enum) {
            write(out, ((Enum<?>) value).name(), depth);
        } else if (!coordinatesOf(value.getClass()).isEmpty()) {
            List<Field> pair = coordinatesOf(value.getClass());
            write(out, List.of(pair.get(0).get(value), pair.get(1).get(value)), depth);
        } else if (depth < 8 && value instanceof Map) {
            String separator = "";
            out.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                write(out.append(separator), String.valueOf(entry.getKey()), depth);
                write(out.append(':'), entry.getValue(), depth + 1);
                separator = ",";
            }
            out.append('}');
        } else if (depth < 8 && (value instanceof Collection || value.getClass().isArray())) {
            Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
            out.append('[');
            for (int i = 0; i < Array.getLength(array); i++) {
                write(out.append(i == 0 ? "" : ","), Array.get(array, i), depth + 1);
            }
            out.append(']');
        } else {
            write(out, Map.of("type", value.getClass().getSimpleName()), 0);
        }
    }

    /** Reads the JSON that the judge writes, which has no spaces and only whole numbers. */
    private static final class Parser {
        private final String text;
        private int at;

        Parser(String text) {
            this.text = text;
        }

        private boolean skip(String word) {
            boolean found = text.startsWith(word, at);
            at += found ? word.length() : 0;
            return found;
        }

        Object value() {
            if (skip("{")) {
                Map<Object, Object> map = new HashMap<>();
                for (; !skip("}"); skip(",")) {
                    Object key = value();
                    skip(":");
                    map.put(key, value());
                }
                return map;
            }
            if (skip("[")) {
                List<Object> list = new ArrayList<>();
                for (; !skip("]"); skip(",")) {
                    list.add(value());
                }
                return list;
            }
            if (skip("\"")) {
                return restOfString();
            }
            int start = at;
            while (",]}".indexOf(text.charAt(at)) < 0) {
                at++;
            }
            String word = text.substring(start, at);
            return word.equals("null") ? null : word.endsWith("e") ? (Object) Boolean.valueOf(word) : (Object) Integer.valueOf(word);
        }

        private String restOfString() {
            StringBuilder string = new StringBuilder();
            while (!skip("\"")) {
                if (skip("\\u")) {
                    string.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
                    at += 4;
                } else {
                    skip("\\");
                    string.append(text.charAt(at++));
                }
            }
            return string.toString();
        }
    }
}
