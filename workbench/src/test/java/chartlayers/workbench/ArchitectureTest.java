package chartlayers.workbench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.analyses.store.Keyed;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the direction of the dependencies that docs/architecture.md describes. */
class ArchitectureTest {
    /** For a build that puts tests and product in one folder. */
    private static final Pattern TEST_CLASS = Pattern.compile(".*Test(\\$.*)?\\.class");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.matches(TEST_CLASS))
            .importPackages("chartlayers");

    private static void forbid(String user, String... used) {
        noClasses()
                .that()
                .resideInAPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(PRODUCT);
    }

    @Test
    void scenesKnowNoTableModelOrNativeLibrary() {
        forbid(
                "chartlayers.scenes..",
                "chartlayers.analyses..",
                "chartlayers.workbench..",
                "tech.tablesaw..",
                "org.apache.arrow..",
                "org.opencv..",
                "ai..");
    }

    @Test
    void analysesKnowNoModelAndNoNetwork() {
        forbid("chartlayers.analyses..", "chartlayers.workbench..", "ai..", "java.net.http..");
    }

    @Test
    void theLoopKnowsNoneOfItsJobs() {
        forbid(
                "chartlayers.workbench.loop..",
                "chartlayers.workbench.models..",
                "chartlayers.workbench.runs..",
                "chartlayers.workbench.generate..");
    }

    @Test
    void noPackageOfAModuleDependsOnItselfThroughAnother() {
        slices().matching("chartlayers.(*).(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void whateverAnItemOrARowHoldsCanTravelToACluster() {
        var unfit = PRODUCT.stream()
                .filter(type -> type.isAssignableTo(Keyed.class))
                .flatMap(type -> type.getFields().stream())
                .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC))
                .filter(field -> !field.getType().getAllInvolvedRawTypes().stream()
                        .allMatch(type -> type.isPrimitive()
                                || Stream.of(Serializable.class, List.class, Map.class)
                                        .anyMatch(type::isAssignableTo)));
        assertThat(unfit).isEmpty();
    }
}
