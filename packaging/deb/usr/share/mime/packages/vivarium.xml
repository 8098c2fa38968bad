<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-vivarium">
    <comment>Vivarium world</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="vivarium"/>
    <glob pattern="*.vivarium"/>
  </mime-type>
</mime-info>
