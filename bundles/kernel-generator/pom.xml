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

  <artifactId>supple-kernel-generator</artifactId>
  <name>Supple kernel generator</name>
  <description>Turns one formula into its scalar and Vector API kernels. Used by the build only.</description>

  <properties>
    <bundle.name>dev.supple.generator</bundle.name>
    <bundle.exports>dev.supple.generator.*</bundle.exports>
  </properties>
</project>
