package chartlayers.workbench.shell;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarEntry;
import java.util.stream.Stream;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * Gives the compiler the running program's classes a package at a time, as it asks for them. Its own file manager walks
 * all of our hundred jars first, which takes longer than the rest of start-up.
 */
final class ClassPath extends ForwardingJavaFileManager<StandardJavaFileManager> implements StandardJavaFileManager {
    private static final Map<String, List<ClassFile>> PACKAGES = new ConcurrentHashMap<>();

    ClassPath(StandardJavaFileManager standard) {
        super(standard);
        try {
            standard.setLocation(StandardLocation.CLASS_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The resource names of the classes that the compiler has seen so far. */
    static Stream<String> seen() {
        return PACKAGES.values().stream().flatMap(List::stream).map(file -> file.resource);
    }

    static List<ClassFile> classesIn(String packageName) {
        return PACKAGES.computeIfAbsent(packageName, ClassPath::find);
    }

    private static List<ClassFile> find(String packageName) {
        String folder = packageName.replace('.', '/') + "/";
        var found = new ArrayList<ClassFile>();
        try {
            for (URL url : Collections.list(ClassLoader.getSystemResources(folder))) {
                namesAt(url, folder)
                        .filter(name -> name.startsWith(folder) && name.endsWith(".class"))
                        .filter(name -> name.indexOf('/', folder.length()) < 0)
                        .forEach(name -> found.add(new ClassFile(name)));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot read the class path", e);
        }
        return found;
    }

    private static Stream<String> namesAt(URL url, String folder) throws IOException, URISyntaxException {
        return switch (url.getProtocol()) {
            case "jar" ->
                ((JarURLConnection) url.openConnection()).getJarFile().stream().map(JarEntry::getName);
            case "file" ->
                Stream.of(requireNonNull(new File(url.toURI()).list())).map(folder::concat);
            default -> Stream.empty();
        };
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean deep)
            throws IOException {
        if (location != StandardLocation.CLASS_PATH) {
            return super.list(location, name, kinds, deep);
        }
        return kinds.contains(JavaFileObject.Kind.CLASS) ? List.copyOf(classesIn(name)) : List.of();
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof ClassFile found ? found.binaryName() : super.inferBinaryName(location, file);
    }

    /** Given the JDK's classes, JShell would keep a core busy with an index of them that we never use. */
    @Override
    public Iterable<? extends Path> getLocationAsPaths(Location location) {
        return location == StandardLocation.PLATFORM_CLASS_PATH ? List.of() : fileManager.getLocationAsPaths(location);
    }

    @Override
    public Iterable<? extends File> getLocation(Location location) {
        return fileManager.getLocation(location);
    }

    @Override
    public void setLocation(Location location, Iterable<? extends File> files) throws IOException {
        fileManager.setLocation(location, files);
    }

    @Override
    public Iterable<? extends JavaFileObject> getJavaFileObjectsFromFiles(Iterable<? extends File> files) {
        return fileManager.getJavaFileObjectsFromFiles(files);
    }

    @Override
    public Iterable<? extends JavaFileObject> getJavaFileObjectsFromStrings(Iterable<String> names) {
        return fileManager.getJavaFileObjectsFromStrings(names);
    }

    @Override
    public Iterable<? extends JavaFileObject> getJavaFileObjects(File... files) {
        return fileManager.getJavaFileObjects(files);
    }

    @Override
    public Iterable<? extends JavaFileObject> getJavaFileObjects(String... names) {
        return fileManager.getJavaFileObjects(names);
    }

    static final class ClassFile extends SimpleJavaFileObject {
        private static final URI CLASS_PATH = URI.create("classpath:/");

        private final String resource;

        private ClassFile(String resource) {
            super(CLASS_PATH, Kind.CLASS);
            this.resource = resource;
        }

        String binaryName() {
            return resource.substring(0, resource.lastIndexOf('.')).replace('/', '.');
        }

        @Override
        public String getName() {
            return resource;
        }

        @Override
        public InputStream openInputStream() {
            return requireNonNull(ClassLoader.getSystemResourceAsStream(resource), resource);
        }
    }
}
