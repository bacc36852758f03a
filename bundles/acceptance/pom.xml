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

  <artifactId>supple-acceptance</artifactId>
  <name>Supple acceptance tests</name>
  <description>Field cases and features, tested through the public API.</description>

  <properties>
    <bundle.name>dev.supple.acceptance</bundle.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-scenes</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-viewer</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-conformance</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-solver-fem-ejml</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.supple</groupId>
      <artifactId>supple-solver-fem-ojalgo</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- For the manual's examples of rendering. -->
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>3.8.1-stable</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.13.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
