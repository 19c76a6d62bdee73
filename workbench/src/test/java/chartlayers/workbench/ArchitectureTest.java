package chartlayers.workbench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.regex.Pattern;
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
}
