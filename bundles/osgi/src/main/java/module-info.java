/** Connects the engine to the services of an OSGi framework. */
module dev.supple.osgi {
    requires dev.supple.api;
    requires dev.supple.engine;
    requires org.osgi.framework;
    requires org.osgi.util.tracker;
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;
    requires static org.osgi.service.metatype.annotations;
}
