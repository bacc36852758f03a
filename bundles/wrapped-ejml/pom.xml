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

  <artifactId>supple-wrapped-ejml</artifactId>
  <name>Supple wrapper of EJML</name>
  <description>The core, dense and sparse double-precision jars of EJML (Apache licence 2.0), unchanged, as an OSGi bundle and a JPMS module.</description>

  <dependencies>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-core</artifactId>
      <version>0.46.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-ddense</artifactId>
      <version>0.46.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-dsparse</artifactId>
      <version>0.46.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>bnd-process</goal>
            </goals>
            <configuration>
              <bnd><![CDATA[
                Bundle-SymbolicName: org.ejml
                Export-Package: org.ejml.*;pabeles.*;version=0.46.1;-noimport:=true;-split-package:=merge-first
                Import-Package: us.hebi.*;resolution:=optional,*
                -jpms-module-info: org.ejml;access=0
                -jpms-module-info-options: ejml.core;ignore=true,ejml.ddense;ignore=true,ejml.dsparse;ignore=true
                -noimportjava: true
                -reproducible: true
                -snapshot: SNAPSHOT
                -fixupmessages: "jpms.jarname calculated*";is:=ignore
              ]]></bnd>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestFile>${project.build.outputDirectory}/META-INF/MANIFEST.MF</manifestFile>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
