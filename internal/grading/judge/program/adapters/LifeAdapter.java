import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Lists a student's methods, and calls them as the judge asks. Package calls has the protocol.
 * The arguments are the names of the student's classes.
 */
final class LifeAdapter {
    /** A value does not fit a parameter or a field. */
    private static final class Unfit extends Exception {}

    private static final Map<String, Executable> callables = new LinkedHashMap<>();
    private static final Set<Type> classes = new LinkedHashSet<>();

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
            return request.get("list").equals(true) ? listing() : Map.of("places", call(request));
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
        return Map.of("callables", all);
    }

    private static Type elementOf(Type type) {
        if (type instanceof ParameterizedType) {
            ParameterizedType generic = (ParameterizedType) type;
            return ((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class) ? generic.getActualTypeArguments()[0] : null;
        }
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }

    private static String typeName(Type type) {
        Type row = elementOf(type);
        Type cell = elementOf(row);
        if (row == null || cell == null) {
            return type == int.class || type == long.class ? "integer" : row == String.class ? "lines" : "other";
        }
        if (cell == boolean.class || cell == Boolean.class) {
            return "booleans";
        }
        if (cell == char.class || cell == Character.class || cell == String.class) {
            return "characters";
        }
        return cell == Integer.class || cell instanceof Class && ((Class<?>) cell).isPrimitive() ? "numbers" : "other";
    }

    private static Object convert(Object data, Type type) throws Unfit {
        Type element = elementOf(type);
        if (data instanceof List && element != null) {
            List<Object> items = new ArrayList<>();
            for (Object item : (List<?>) data) {
                items.add(convert(item, element));
            }
            if (!(type instanceof Class)) {
                return items;
            }
            Object array = Array.newInstance((Class<?>) element, items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, items.get(i));
            }
            return array;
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

    private static Object[] arguments(Executable member, Object values) throws Unfit {
        Parameter[] params = member.getParameters();
        Object[] arguments = new Object[params.length];
        for (int i = 0; i < params.length; i++) {
            arguments[i] = convert(((Map<?, ?>) ((List<?>) values).get(i)).get("data"), params[i].getParameterizedType());
        }
        return arguments;
    }

    /** Makes an object with no constructor, which may need a window or a file. */
    private static Object blank(Class<?> type) throws Exception {
        Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        return instance.getType().getMethod("allocateInstance", Class.class).invoke(instance.get(null), type);
    }

    private static Map<String, Object> call(Map<?, ?> request) throws Exception {
        Method method = (Method) callables.get(request.get("call"));
        Constructor<?> maker = (Constructor<?>) callables.get(request.get("make"));
        Class<?> type = method.getDeclaringClass();
        setAll(slots(type, null), request);
        Object made = maker != null ? maker.newInstance(arguments(maker, request.get("makeWith"))) : request.get("make").equals("") ? null : blank(type);
        setAll(slots(type, made), request);
        if (!request.get("put").equals("")) {
            put(slots(type, made), (String) request.get("put"), request.get("board"));
        }
        int times = (Integer) request.get("times");
        Object[] arguments = times == 0 ? new Object[0] : arguments(method, request.get("callWith"));
        Object result = null;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(request.get("show").equals("printed") ? new PrintStream(printed, true, "UTF-8") : System.err);
        for (int i = 0; i < times; i++) {
            result = method.invoke(made, arguments);
        }

        Map<String, Object> places = new HashMap<>();
        places.put("return", result);
        places.put("printed", printed.toString("UTF-8"));
        for (int i = 0; i < arguments.length; i++) {
            places.put("argument." + i, arguments[i]);
        }
        Map<String, Slot> slots = slots(type, made);
        if (result != null && classes.contains(result.getClass())) {
            addSlots(slots, "return.", result.getClass(), result);
        }
        for (Map.Entry<String, Slot> slot : slots.entrySet()) {
            show(places, slot.getKey(), slot.getValue());
        }
        for (Object getter : (List<?>) request.get("getters")) {
            places.put("getter." + getter, ((Method) callables.get(getter)).invoke(made));
        }
        if (!request.get("show").equals("")) {
            places.keySet().retainAll(Set.of(request.get("show")));
        }
        return places;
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

    /** Returns the static fields of a class, and those of an object if there is one, by their places. */
    private static Map<String, Slot> slots(Class<?> type, Object made) throws IllegalAccessException {
        Map<String, Slot> slots = new HashMap<>();
        addSlots(slots, "global.", type, null);
        if (made != null) {
            addSlots(slots, "field.", type, made);
        }
        return slots;
    }

    private static void addSlots(Map<String, Slot> slots, String prefix, Class<?> type, Object holder) throws IllegalAccessException {
        boolean outermost = prefix.indexOf('.') == prefix.length() - 1;
        for (Field field : fieldsOf(type)) {
            if (Modifier.isStatic(field.getModifiers()) == (holder == null)) {
                slots.put(prefix + field.getName(), new Slot(field, holder));
                Object value = field.get(holder);
                if (outermost && value != null && classes.contains(value.getClass())) {
                    addSlots(slots, prefix + field.getName() + ".", value.getClass(), value);
                }
            }
        }
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (; classes.contains(type); type = type.getSuperclass()) {
            fields.addAll(Arrays.asList(type.getDeclaredFields()));
        }
        fields.forEach(field -> field.setAccessible(true));
        return fields;
    }

    private static List<?> listOf(Object value) {
        return value instanceof List ? (List<?>) value : value instanceof Object[] ? Arrays.asList((Object[]) value) : List.of();
    }

    /** Shows a number or a board. Rows of objects are shown once for each plain field of theirs. */
    private static void show(Map<String, Object> places, String place, Slot slot) throws IllegalAccessException {
        Object value = slot.field.get(slot.holder);
        String kind = typeName(slot.field.getGenericType());
        if (!kind.equals("other")) {
            places.put(place, value == null ? List.of() : value);
        }
        Type cellType = elementOf(elementOf(slot.field.getGenericType()));
        for (Field state : classes.contains(cellType) ? fieldsOf((Class<?>) cellType) : List.<Field>of()) {
            if (state.getType().isPrimitive() && !Modifier.isStatic(state.getModifiers())) {
                List<Object> rows = new ArrayList<>();
                for (Object cells : listOf(value)) {
                    List<Object> row = new ArrayList<>();
                    for (Object cell : listOf(cells)) {
                        row.add(cell == null ? null : state.get(cell));
                    }
                    rows.add(row);
                }
                places.put(place + "/" + state.getName(), rows);
            }
        }
    }

    private static void put(Map<String, Slot> slots, String place, Object value) throws Unfit, IllegalAccessException {
        String[] path = place.split("/");
        Slot slot = slots.get(path[0]);
        Object data = ((Map<?, ?>) value).get("data");
        if (slot == null) {
            throw new Unfit();
        } else if (path.length == 1) {
            slot.field.set(slot.holder, convert(data, slot.field.getGenericType()));
            return;
        }
        List<?> rows = listOf(slot.field.get(slot.holder));
        for (Field state : fieldsOf((Class<?>) elementOf(elementOf(slot.field.getGenericType())))) {
            for (int y = 0; y < rows.size() && state.getName().equals(path[1]); y++) {
                List<?> cells = listOf(rows.get(y));
                for (int x = 0; x < cells.size(); x++) {
                    state.set(cells.get(x), convert(listOf(listOf(data).get(y)).get(x), state.getType()));
                }
            }
        }
    }

    private static void setAll(Map<String, Slot> slots, Map<?, ?> request) {
        for (Map.Entry<?, ?> setting : ((Map<?, ?>) request.get("set")).entrySet()) {
            try {
                put(slots, (String) setting.getKey(), setting.getValue());
            } catch (Unfit | IllegalAccessException e) {
                continue; // it is final, or of another type
            }
        }
    }

    private static void write(StringBuilder out, Object value, int depth) {
        if (value == null || value instanceof Boolean || value instanceof Number && Double.isFinite(((Number) value).doubleValue())) {
            out.append(value);
        } else if (value instanceof String || value instanceof Character) {
            out.append('"');
            for (char c : value.toString().toCharArray()) {
                out.append(c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : String.valueOf(c));
            }
            out.append('"');
        } else if (depth < 8 && value instanceof Map) {
            String separator = "";
            out.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                write(out.append(separator), String.valueOf(entry.getKey()), depth);
                write(out.append(':'), entry.getValue(), depth + 1);
                separator = ",";
            }
            out.append('}');
        } else if (depth < 8 && (value instanceof List || value.getClass().isArray())) {
            Object array = value instanceof List ? ((List<?>) value).toArray() : value;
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
