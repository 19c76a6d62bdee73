<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>chartlayers</groupId>
    <artifactId>chartlayers</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>workbench</artifactId>
  <description>What calls a model or talks to a user: models, the run loop, the REPL, the kernel and the commands.</description>

  <properties>
    <onnxruntime.artifact>onnxruntime</onnxruntime.artifact>
  </properties>

  <dependencies>
    <dependency>
      <groupId>chartlayers</groupId>
      <artifactId>analyses</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Later releases upload telemetry by default. -->
    <dependency>
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>${onnxruntime.artifact}</artifactId>
      <version>1.28.0</version>
    </dependency>
    <!-- The ONNX message classes, to build graphs for models that are published as weights alone. -->
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-util-onnx</artifactId>
      <version>4.3.2</version>
    </dependency>
    <dependency>
      <groupId>ai.djl.huggingface</groupId>
      <artifactId>tokenizers</artifactId>
      <version>0.40.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>33.4.8-jre</version>
    </dependency>
    <dependency>
      <groupId>dev.failsafe</groupId>
      <artifactId>failsafe</artifactId>
      <version>3.3.2</version>
    </dependency>
    <dependency>
      <groupId>com.github.mizosoft.methanol</groupId>
      <artifactId>methanol</artifactId>
      <version>1.8.4</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
      <exclusions>
        <exclusion>
          <groupId>org.jline</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline</artifactId>
      <version>4.6.0</version>
    </dependency>
    <dependency>
      <groupId>org.dflib.jjava</groupId>
      <artifactId>jjava-jupyter</artifactId>
      <version>1.0-a6</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The launcher's class path, so that it needs no Maven once built. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>chartlayers</excludeGroupIds>
              <outputFile>${project.build.directory}/libraries</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>cuda</id>
      <properties>
        <onnxruntime.artifact>onnxruntime_gpu</onnxruntime.artifact>
      </properties>
    </profile>
  </profiles>
</project>
