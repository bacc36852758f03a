<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.supple</groupId>
    <artifactId>supple-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>supple-api</artifactId>
  <name>Supple API</name>
  <description>The user API and the service interfaces that plug-ins implement.</description>

  <properties>
    <bundle.name>dev.supple.api</bundle.name>
    <!-- The last release, against which the packages' versions are checked. There is none yet. -->
    <api.baseline>none</api.baseline>
    <api.baseline.skip>true</api.baseline.skip>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-baseline-maven-plugin</artifactId>
        <version>7.3.0</version>
        <configuration>
          <skip>${api.baseline.skip}</skip>
          <base>
            <version>${api.baseline}</version>
          </base>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>baseline</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
