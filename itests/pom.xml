<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.supple</groupId>
    <artifactId>supple-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>supple-itests</artifactId>
  <name>Supple integration tests</name>
  <description>The built jars in Felix, on the module path and on the class path.</description>

  <properties>
    <bundle.name>dev.supple.itests</bundle.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
