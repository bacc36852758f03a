<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.supple</groupId>
    <artifactId>supple-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>supple-viewer</artifactId>
  <name>Supple viewer</name>
  <description>Shows a running world in a browser.</description>

  <properties>
    <bundle.name>dev.supple.viewer</bundle.name>
    <bundle.exports>dev.supple.viewer</bundle.exports>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-scenes</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <!-- The version also stands in Resources.java, as part of the webjar's paths. -->
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>three</artifactId>
      <version>0.181.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- The browser tests use the machine's Node.js in place of the 205 MB of them in driver-bundle. -->
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>1.64.0</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>driver-bundle</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>embed-three</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>three</includeArtifactIds>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
              <includes>
                META-INF/resources/webjars/three/*/LICENSE,
                **/build/three.core.min.js,
                **/build/three.module.min.js,
                **/jsm/controls/OrbitControls.js,
                **/jsm/geometries/ConvexGeometry.js,
                **/jsm/lines/LineMaterial.js,
                **/jsm/lines/LineSegments2.js,
                **/jsm/lines/LineSegmentsGeometry.js,
                **/jsm/math/ConvexHull.js
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
