<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>image</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${image.directory}</directory>
      <outputDirectory/>
      <excludes>
        <exclude>bin/*</exclude>
        <exclude>lib/jspawnhelper</exclude>
        <exclude>plugins/**</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>${image.directory}</directory>
      <outputDirectory/>
      <includes>
        <include>bin/*</include>
        <include>lib/jspawnhelper</include>
      </includes>
      <fileMode>0755</fileMode>
    </fileSet>
    <!-- Taken from the sources, so that jars dropped into the checkout's image are not shipped. -->
    <fileSet>
      <directory>src/image/plugins</directory>
      <outputDirectory>plugins</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
