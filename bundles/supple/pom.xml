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

  <artifactId>supple</artifactId>
  <name>Supple</name>
  <description>The one dependency that a program needs: API, engine, solvers and collision.</description>

  <properties>
    <bundle.name>dev.supple</bundle.name>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-solver-constraints</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-solver-shapematching</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-solver-fem-fast</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-collision</artifactId>
    </dependency>
  </dependencies>
</project>
