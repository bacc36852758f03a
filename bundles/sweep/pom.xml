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

  <artifactId>supple-sweep</artifactId>
  <name>Supple sweep</name>
  <description>Runs one scene over a grid of parameters and solvers, and compares the runs.</description>

  <properties>
    <bundle.name>dev.supple.sweep</bundle.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-numerics</artifactId>
    </dependency>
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
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
