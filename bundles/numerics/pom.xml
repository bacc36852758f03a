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

  <artifactId>supple-numerics</artifactId>
  <name>Supple numerics</name>
  <description>Mathematics and data structures shared by the engine and the solvers.</description>

  <properties>
    <bundle.name>dev.supple.numerics</bundle.name>
    <bundle.exports>dev.supple.numerics.*</bundle.exports>
    <bundle.imports>com.sun.management;resolution:=optional, *</bundle.imports>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-api</artifactId>
    </dependency>
  </dependencies>
</project>
