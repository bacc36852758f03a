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

  <artifactId>supple-conformance</artifactId>
  <name>Supple conformance kit</name>
  <description>The checks that every cohesion model and collision pipeline must pass.</description>

  <properties>
    <bundle.name>dev.supple.conformance</bundle.name>
    <bundle.exports>dev.supple.conformance</bundle.exports>
    <bundle.imports>org.junit.*;resolution:=optional, *</bundle.imports>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <version>${junit.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
