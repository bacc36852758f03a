<?xml version="1.0" encoding="UTF-8"?>
<features xmlns="http://karaf.apache.org/xmlns/features/v1.6.0" name="supple-${project.version}">
  <feature name="supple" version="${project.version}" description="The engine, its solvers and collision">
    <!-- Installed only where the container has no Declarative Services yet. -->
    <bundle dependency="true">mvn:org.osgi/org.osgi.util.function/1.2.0</bundle>
    <bundle dependency="true">mvn:org.osgi/org.osgi.util.promise/1.3.0</bundle>
    <bundle dependency="true">mvn:org.osgi/org.osgi.service.component/1.5.1</bundle>
    <bundle dependency="true">mvn:org.apache.felix/org.apache.felix.scr/2.2.18</bundle>
    <bundle>mvn:dev.supple/supple-api/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-numerics/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-meshing/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-engine/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-osgi/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-solver-constraints/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-solver-shapematching/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-solver-fem-elements/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-solver-fem-fast/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-collision/${project.version}</bundle>
  </feature>

  <feature name="supple-fem-libraries" version="${project.version}" description="The FEM solver on EJML and on ojAlgo">
    <feature>supple</feature>
    <bundle>mvn:dev.supple/supple-wrapped-ejml/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-wrapped-ojalgo/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-solver-fem-ejml/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-solver-fem-ojalgo/${project.version}</bundle>
  </feature>

  <feature name="supple-scenes" version="${project.version}" description="Scene and mesh files">
    <feature>supple</feature>
    <bundle dependency="true">mvn:com.fasterxml.jackson.core/jackson-annotations/${jackson.annotations.version}</bundle>
    <bundle dependency="true">mvn:com.fasterxml.jackson.core/jackson-core/${jackson.version}</bundle>
    <bundle dependency="true">mvn:com.fasterxml.jackson.core/jackson-databind/${jackson.version}</bundle>
    <bundle>mvn:dev.supple/supple-wrapped-obj/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-wrapped-gltf/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-mesh-files/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-scenes/${project.version}</bundle>
  </feature>

  <feature name="supple-shell" version="${project.version}" description="Console commands for worlds">
    <feature>supple-scenes</feature>
    <bundle dependency="true">mvn:info.picocli/picocli/${picocli.version}</bundle>
    <bundle>mvn:dev.supple/supple-conformance/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-cli/${project.version}</bundle>
    <bundle>mvn:dev.supple/supple-shell/${project.version}</bundle>
  </feature>
</features>
