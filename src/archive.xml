<?xml version="1.0" encoding="UTF-8"?>
<!-- All that install.sh needs, with the jar already built. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <files>
    <file>
      <source>${project.build.directory}/bandmate.jar</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <includes>
        <include>install.sh</include>
        <include>hooks/*.sh</include>
      </includes>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <includes>
        <include>.claude-plugin/*.json</include>
        <include>hooks/*</include>
        <include>src/main/sh/*</include>
        <include>docs/*</include>
        <include>README.md</include>
        <include>LICENSE</include>
      </includes>
      <excludes>
        <exclude>hooks/*.sh</exclude>
      </excludes>
    </fileSet>
  </fileSets>
</assembly>
