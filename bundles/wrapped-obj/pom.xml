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

  <artifactId>supple-wrapped-obj</artifactId>
  <name>Supple wrapper of Obj</name>
  <description>Marco Hutter's Obj library (MIT licence), unchanged, as an OSGi bundle and a JPMS module.</description>

  <properties>
    <obj.version>0.4.0</obj.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>de.javagl</groupId>
      <artifactId>obj</artifactId>
      <version>${obj.version}</version>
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
                Bundle-SymbolicName: de.javagl.obj
                Export-Package: de.javagl.obj;version=${obj.version};-noimport:=true;-split-package:=merge-last
                -jpms-module-info: de.javagl.obj;access=0
                -jpms-module-info-options: obj;ignore=true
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
