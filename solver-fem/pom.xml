<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.supple</groupId>
    <artifactId>supple-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>supple-solver-fem</artifactId>
  <packaging>pom</packaging>
  <name>Supple FEM solvers</name>
  <description>The finite element laws and their linear back ends.</description>

  <modules>
    <module>elements</module>
    <module>fast</module>
    <module>ejml</module>
    <module>ojalgo</module>
  </modules>
</project>
