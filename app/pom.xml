<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>batchscope</groupId>
    <artifactId>batchscope</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>batchscope-app</artifactId>
  <description>The command line and the window</description>

  <properties>
    <test.jvm.options>-Dtestfx.robot=glass -Djava.awt.headless=true</test.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>batchscope</groupId>
      <artifactId>batchscope-scenes</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>batchscope</groupId>
      <artifactId>batchscope-inspector</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <version>4.0.18</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>batchscope-app</finalName>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../agent/batchscope</directory>
        <targetPath>batchscope/app/game/agent</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>libraries</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- DriftFX is bound by reflection, so that the default build needs Maven Central alone. -->
    <profile>
      <id>driftfx</id>
      <repositories>
        <repository>
          <id>efxclipse</id>
          <url>https://repo.eclipse.org/content/groups/efxclipse</url>
        </repository>
      </repositories>
      <dependencies>
        <dependency>
          <groupId>org.eclipse.fx</groupId>
          <artifactId>org.eclipse.fx.drift</artifactId>
          <version>1.0.0</version>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
    </profile>
    <!-- Runs the window's tests on DriftFX: ./check -Ddriftfx.jar=/path/to/driftfx.jar -->
    <profile>
      <id>driftfx-jar</id>
      <activation>
        <property>
          <name>driftfx.jar</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <additionalClasspathElements>${driftfx.jar}</additionalClasspathElements>
              <systemPropertyVariables>
                <prism.forceGPU>true</prism.forceGPU>
                <driftfx.jar>${driftfx.jar}</driftfx.jar>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
