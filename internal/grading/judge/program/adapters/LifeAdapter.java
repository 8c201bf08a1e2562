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

    public static void main(String[] classes) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), false, "UTF-8");
        // The student's code gets other streams, so that it cannot garble the talk.
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        System.setProperty("java.awt.headless", "true");
        for (String name : classes) {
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

    private static Map<String, Object> call(Map<?, ?> request) throws Exception {
        Method method = (Method) callables.get(request.get("call"));
        Constructor<?> maker = (Constructor<?>) callables.get(request.get("make"));
        Object made = maker == null ? null : maker.newInstance(arguments(maker, request.get("makeWith")));
        Map<String, Field> fields = fieldsOf(method.getDeclaringClass(), made != null);
        Field put = fields.get(request.get("put"));
        if (put != null) {
            put.set(made, convert(((Map<?, ?>) request.get("board")).get("data"), put.getGenericType()));
        }
        Object[] arguments = arguments(method, request.get("callWith"));
        Object result = null;
        for (int i = 0; i < (Integer) request.get("times"); i++) {
            result = method.invoke(made, arguments);
        }

        Map<String, Object> places = new HashMap<>();
        places.put("return", result);
        for (int i = 0; i < arguments.length; i++) {
            places.put("argument." + i, arguments[i]);
        }
        for (Map.Entry<String, Field> field : fields.entrySet()) {
            places.put(field.getKey(), field.getValue().get(made));
            if (method.getDeclaringClass().isInstance(result)) {
                places.put("return." + field.getValue().getName(), field.getValue().get(result));
            }
        }
        for (Object getter : (List<?>) request.get("getters")) {
            places.put("getter." + getter, ((Method) callables.get(getter)).invoke(made));
        }
        if (!request.get("show").equals("")) {
            places.keySet().retainAll(Set.of(request.get("show")));
        }
        return places;
    }

    /** Returns the fields that can hold a board, by their places. */
    private static Map<String, Field> fieldsOf(Class<?> type, boolean ofObject) {
        Map<String, Field> fields = new HashMap<>();
        for (Field field : type.getDeclaredFields()) {
            boolean global = Modifier.isStatic(field.getModifiers());
            if ((global || ofObject) && elementOf(field.getGenericType()) != null) {
                field.setAccessible(true);
                fields.put((global ? "global." : "field.") + field.getName(), field);
            }
        }
        return fields;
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
